//! The page's end of a hidden frame that replays goals. Dropping it ends the frame and its workers.

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, document, window};
use js_sys::{Function, Promise, Reflect, Uint8Array};
use runtime::message::decode;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

use super::stage::{FUNCTION, Replayed, SEARCH};

const LOOK_MS: u32 = 50;
const MOST_LOOKS: u32 = 1200;
const MOST_MINUTES: u32 = 5;

const NO_FRAME: &str = "Goals could not be replayed, because a frame of this site did not load. Check the \
    connection. If it is fine, the host may forbid frames, with X-Frame-Options: DENY.";

pub struct Frame(Element);

impl Frame {
    /// `files` are the ids of the lesson's data.
    pub async fn open(files: &[String]) -> Result<Self, String> {
        // The frame reads the data from the browser's storage.
        ui::store::finished().await;
        let frame = Self(document().create_element("iframe").expect_throw("a frame"));
        let page = window().location().pathname().unwrap_or_default();
        let _ = frame.0.set_attribute("style", "display: none");
        let _ = frame.0.set_attribute("src", &format!("{page}{SEARCH}#{}", files.join(",")));
        let _ = body().append_child(&frame.0);
        for _ in 0..MOST_LOOKS {
            TimeoutFuture::new(LOOK_MS).await;
            match Reflect::get(&frame.window(), &FUNCTION.into()) {
                Ok(function) if function.is_function() => return Ok(frame),
                Ok(_) => {}
                // The browser's own error page is of another origin.
                Err(_) => break,
            }
        }
        Err(NO_FRAME.into())
    }

    fn window(&self) -> JsValue {
        Reflect::get(&self.0, &"contentWindow".into()).unwrap_or_default()
    }

    /// After an error the frame is of no more use.
    pub async fn replay(&self, request: &[u8]) -> Result<Replayed, String> {
        let stopped = || "The lab stopped.".to_owned();
        let (sender, crash) = oneshot::channel();
        let _listener =
            EventListener::once(self.window().unchecked_ref(), "error", |_| _ = sender.send(()));
        let function = Reflect::get(&self.window(), &FUNCTION.into()).map_err(|_| stopped())?;
        let promise =
            function.unchecked_into::<Function>().call1(&JsValue::NULL, &Uint8Array::from(request));
        let answer = JsFuture::from(promise.map_err(|_| stopped())?.unchecked_into::<Promise>());
        match select(answer, select(TimeoutFuture::new(MOST_MINUTES * 60_000), crash)).await {
            Either::Left((Ok(bytes), _)) => {
                decode(&Uint8Array::new(&bytes).to_vec()).map_err(|_| stopped())
            }
            Either::Right((Either::Left(_), _)) => {
                Err(format!("It took more than {MOST_MINUTES} minutes."))
            }
            _ => Err(stopped()),
        }
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        self.0.remove();
    }
}

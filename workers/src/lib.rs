//! A web worker around [`jobs::Runner`].
//!
//! A message either way is an array: the encoded request or reply, then any artefacts as blobs.
//! A plain string from the worker is its last words.

mod files;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use jobs::files::Clerk;
use jobs::{Entry, Host, Inputs, JobError, Next, Runner};
use js_sys::{Array, ArrayBuffer, Function, Promise, Uint8Array, WebAssembly};
use protocol::message::{Numbered, Reply, Request, decode, encode};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

#[wasm_bindgen]
extern "C" {
    /// A blob's bytes, un-gzipped if need be. From `static/inflate.js`.
    #[wasm_bindgen(js_name = chalknetInflate)]
    fn inflate(blob: &JsValue) -> Promise;

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Runs whichever of these jobs, or whichever errand with files, the page asks for,
/// until the page ends the worker.
pub fn serve(entries: &'static [&'static [Entry]], clerk: Clerk) {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        let _ = scope().post_message(&panic.to_string().into());
    }));
    spawn_local(async move {
        let inbox = Inbox::listen();
        let mut runner = Runner::new(Browser, entries);
        loop {
            while let Some(message) = inbox.pop() {
                let request =
                    decode(&Uint8Array::new(&message.shift()).to_vec()).expect_throw("a request");
                match &request {
                    (_, Request::Start { name, task }) if name == protocol::files::NAME => {
                        files::run(clerk, task, message);
                    }
                    _ => runner.handle(request, read_inputs(message).await),
                }
            }
            inbox.wait(runner.work()).await;
        }
    });
}

async fn read_inputs(blobs: Array) -> Result<Inputs, JobError> {
    let mut buffers = Vec::new();
    for blob in blobs {
        let damaged = || JobError("The data is damaged or cut short.".into());
        buffers.push(match files::read_plain(blob.unchecked_ref()).map_err(|_| damaged())? {
            Some(bytes) => bytes,
            None => Uint8Array::new(&JsFuture::from(inflate(&blob)).await.map_err(|_| damaged())?)
                .to_vec(),
        });
    }
    Ok(Inputs::new(buffers))
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

struct Browser;

impl Host for Browser {
    fn now_ms(&self) -> f64 {
        now()
    }

    fn memory_bytes(&self) -> f64 {
        let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
        memory.buffer().unchecked_into::<ArrayBuffer>().byte_length().into()
    }

    fn send(&self, reply: Numbered<Reply>, attachment: Option<&[u8]>) {
        post(&reply, attachment.map(blob));
    }
}

fn blob(bytes: &[u8]) -> Blob {
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).expect_throw("a blob")
}

fn post(reply: &Numbered<Reply>, attachment: Option<Blob>) {
    let encoded = Uint8Array::from(encode(reply).as_slice());
    let mut message = Array::of1(&encoded);
    message.extend(attachment);
    let transfer = Array::of1(&encoded.buffer());
    scope().post_message_with_transfer(&message, &transfer).expect_throw("a reply is posted");
}

/// The page's messages, and a way to sleep until the next one.
struct Inbox {
    messages: Rc<RefCell<VecDeque<Array>>>,
    /// A message to ourselves yields at once, where `setTimeout(0)` would cost 4 ms a slice.
    echo: MessageChannel,
    /// Ends the current sleep.
    wake: Rc<RefCell<Option<Function>>>,
}

impl Inbox {
    fn listen() -> Self {
        let messages = Rc::new(RefCell::new(VecDeque::new()));
        let wake = Rc::new(RefCell::new(None::<Function>));
        let listener = Closure::<dyn Fn(MessageEvent)>::new({
            let (messages, wake) = (messages.clone(), wake.clone());
            move |event: MessageEvent| {
                messages.borrow_mut().push_back(event.data().unchecked_into());
                wake.take().map(|wake| wake.call0(&JsValue::NULL));
            }
        });
        scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
        Self { messages, echo: MessageChannel::new().expect_throw("a channel"), wake }
    }

    fn pop(&self) -> Option<Array> {
        self.messages.borrow_mut().pop_front()
    }

    async fn wait(&self, next: Next) {
        let mut timer = None;
        let sleep = Promise::new(&mut |wake, _| {
            if next == Next::Now {
                self.echo.port1().set_onmessage(Some(&wake));
                let _ = self.echo.port2().post_message(&JsValue::NULL);
                return;
            }
            if let Next::AfterMs(ms) = next {
                timer = scope()
                    .set_timeout_with_callback_and_timeout_and_arguments_0(&wake, ms.ceil() as i32)
                    .ok();
            }
            self.wake.replace(Some(wake));
        });
        let _ = JsFuture::from(sleep).await;
        if let Some(timer) = timer {
            scope().clear_timeout_with_handle(timer);
        }
    }
}

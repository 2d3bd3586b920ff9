//! The page's messages, and a way to sleep until the next one.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::{Array, Function, Promise};
use runtime::Next;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageChannel, MessageEvent};

use crate::scope;

pub struct Inbox {
    messages: Rc<RefCell<VecDeque<Array>>>,
    /// A message to ourselves yields at once, where `setTimeout(0)` would cost 4 ms a slice.
    echo: MessageChannel,
    /// Ends the current sleep.
    wake: Rc<RefCell<Option<Function>>>,
}

impl Inbox {
    pub fn listen() -> Self {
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

    pub fn pop(&self) -> Option<Array> {
        self.messages.borrow_mut().pop_front()
    }

    pub async fn wait(&self, next: Next) {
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

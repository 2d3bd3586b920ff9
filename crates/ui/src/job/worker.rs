//! The page's end of one web worker. Dropping it ends the worker.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use runtime::message::{Numbered, Reply, Request, decode, encode};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, WorkerOptions, WorkerType};
use yew::Callback;

use crate::store::asset;

const START_WITHIN_MS: u32 = 60_000;

pub enum WorkerEvent {
    Reply(Numbered<Reply>, Option<Blob>),
    /// The worker is gone, and why.
    Died(String),
}

/// Messages posted before a worker listens are lost, so they wait here.
struct Starting {
    outbox: Vec<Array>,
    _deadline: Timeout,
}

pub struct Worker {
    worker: web_sys::Worker,
    starting: Rc<RefCell<Option<Starting>>>,
    _listeners: [EventListener; 2],
}

impl Worker {
    pub fn spawn(name: &str, onevent: Callback<WorkerEvent>) -> Result<Self, String> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(name);
        let worker = web_sys::Worker::new_with_options(&asset("static/worker.js"), &options);
        let worker = worker.map_err(|_| "the browser would not start it".to_owned())?;

        let died = onevent.reform(|why: &str| WorkerEvent::Died(why.into()));
        let deadline = Timeout::new(START_WITHIN_MS, {
            let died = died.clone();
            move || died.emit("it did not start in time")
        });
        let starting =
            Rc::new(RefCell::new(Some(Starting { outbox: Vec::new(), _deadline: deadline })));
        let on_error =
            EventListener::new(&worker, "error", move |_| died.emit("it could not be loaded"));
        let on_message = EventListener::new(&worker, "message", {
            let (worker, starting) = (worker.clone(), starting.clone());
            move |event| match read(event.unchecked_ref::<MessageEvent>().data()) {
                WorkerEvent::Reply((_, Reply::Listening), _) => {
                    starting
                        .take()
                        .iter()
                        .flat_map(|s| &s.outbox)
                        .for_each(|message| post(&worker, message));
                }
                event => onevent.emit(event),
            }
        });
        Ok(Self { worker, starting, _listeners: [on_error, on_message] })
    }

    pub fn send(&self, request: &Numbered<Request>, inputs: &[Blob]) {
        let mut message = Array::of1(&Uint8Array::from(encode(request).as_slice()));
        message.extend(inputs);
        match self.starting.borrow_mut().as_mut() {
            Some(starting) => starting.outbox.push(message),
            None => post(&self.worker, &message),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn post(worker: &web_sys::Worker, message: &Array) {
    worker.post_message(message).expect_throw("bytes and blobs can be posted");
}

fn read(data: JsValue) -> WorkerEvent {
    if let Some(reason) = data.as_string() {
        return WorkerEvent::Died(reason);
    }
    let parts: Array = data.unchecked_into();
    match decode(&parts.get(0).unchecked_into::<Uint8Array>().to_vec()) {
        Ok(reply) => WorkerEvent::Reply(reply, parts.get(1).dyn_into().ok()),
        Err(garbled) => WorkerEvent::Died(garbled.to_string()),
    }
}

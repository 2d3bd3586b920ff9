//! A web worker around [`runtime::Runner`].
//!
//! A message either way is an array: the encoded request or reply, then any artefacts as blobs.
//! A plain string from the worker says why it has stopped.

mod blobs;
mod inbox;
mod streams;

use inbox::Inbox;
use js_sys::{Array, ArrayBuffer, Uint8Array, WebAssembly};
use runtime::message::{Numbered, Reply, Request, decode, encode};
use runtime::{Entry, Host, Runner, State};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, DedicatedWorkerGlobalScope};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// How a worker's jobs get the blobs that come with their task.
#[derive(Clone, Copy)]
pub enum InputMode {
    /// In memory, and un-gzipped.
    Whole,
    /// A part at a time, as they are.
    Streamed,
}

/// Runs whichever of these jobs the page asks for, until the page ends the worker.
pub fn serve(entries: &'static [&'static [Entry]], mode: InputMode) {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        let _ = scope().post_message(&panic.to_string().into());
    }));
    spawn_local(async move {
        let inbox = Inbox::listen();
        let output = Array::new();
        let mut runner = Runner::new(Browser { output: output.clone() }, entries);
        loop {
            while let Some(message) = inbox.pop() {
                let request: Numbered<Request> =
                    decode(&Uint8Array::new(&message.shift()).to_vec()).expect_throw("a request");
                let inputs = match mode {
                    InputMode::Whole => blobs::read_whole(message).await,
                    InputMode::Streamed => Ok(streams::open(request.0, message, output.clone())),
                };
                runner.handle(request, inputs);
            }
            inbox.wait(runner.work()).await;
        }
    });
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

struct Browser {
    /// The parts that a job has written to its sink. They go with its last report.
    output: Array,
}

impl Host for Browser {
    fn now_ms(&self) -> f64 {
        now()
    }

    fn memory_bytes(&self) -> f64 {
        memory_bytes()
    }

    fn send(&self, reply: Numbered<Reply>, attachment: Option<&[u8]>) {
        let is_last = matches!(&reply.1, Reply::Report(report) if report.state == State::Done);
        let output = is_last.then(|| Blob::new_with_blob_sequence(&self.output).ok()).flatten();
        post(&reply, attachment.map(blobs::from_bytes).or(output));
    }
}

fn memory_bytes() -> f64 {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    memory.buffer().unchecked_into::<ArrayBuffer>().byte_length().into()
}

fn post(reply: &Numbered<Reply>, attachment: Option<Blob>) {
    let encoded = Uint8Array::from(encode(reply).as_slice());
    let mut message = Array::of1(&encoded);
    message.extend(attachment);
    let transfer = Array::of1(&encoded.buffer());
    scope().post_message_with_transfer(&message, &transfer).expect_throw("a reply is posted");
}

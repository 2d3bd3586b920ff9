//! One request for a file of the data folder, and the checks on what comes back.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Array, Uint8Array};
use sha2::{Digest, Sha256};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, Blob, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestCache,
    RequestInit, Response,
};

use super::asset;

/// A download that brings nothing for this long has stopped.
const LONGEST_SILENCE_MS: u32 = 30_000;
const SILENCE: &str = "silence";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error(
        "the network failed. Check the connection, then retry. If this site asks you to sign in, \
         reload the page"
    )]
    Network,
    #[error("the server stopped sending it. Check the connection, then retry")]
    Stalled,
    #[error("the download was cancelled")]
    Cancelled,
    #[error("the server does not have it (404). The site may have changed, so reload the page")]
    Missing,
    #[error("the server answered {0}. Retry, or reload the page")]
    Status(u16),
    #[error("the server sent a web page in its place. You may need to sign in: reload the page")]
    WebPage,
    #[error("it arrived damaged. Please retry")]
    Damaged,
}

/// What arrived.
pub struct File {
    pub blob: Blob,
    /// Its SHA-256, in hexadecimal.
    pub hash: String,
}

/// `progress` hears how many bytes have arrived. `stop` can end the request.
pub async fn fetch(
    name: &str,
    cache: RequestCache,
    stop: &AbortController,
    progress: &dyn Fn(u32),
) -> Result<File, Failure> {
    let cause = |_: JsValue| match stop.signal() {
        signal if signal.reason() == SILENCE => Failure::Stalled,
        signal if signal.aborted() => Failure::Cancelled,
        _ => Failure::Network,
    };
    let wait_for = async |promise: js_sys::Promise| {
        let stop = stop.clone();
        let _deadline =
            Timeout::new(LONGEST_SILENCE_MS, move || stop.abort_with_reason(&SILENCE.into()));
        JsFuture::from(promise).await.map_err(cause)
    };
    let options = RequestInit::new();
    options.set_cache(cache);
    options.set_signal(Some(&stop.signal()));
    let request =
        window().fetch_with_str_and_init(&asset(&format!("static/data/{name}")), &options);
    let body = check(wait_for(request).await?.unchecked_into())?.body().ok_or(Failure::Damaged)?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let (chunks, mut hasher, mut arrived) = (Array::new(), Sha256::new(), 0);
    loop {
        let read: ReadableStreamReadResult = wait_for(reader.read()).await?.unchecked_into();
        let Ok(chunk) = read.get_value().dyn_into::<Uint8Array>() else { break };
        hasher.update(chunk.to_vec());
        // One blob from all the chunks at the end would hold up the page while it copied them.
        chunks.push(&Blob::new_with_u8_array_sequence(&Array::of1(&chunk)).map_err(cause)?.into());
        arrived += chunk.length();
        progress(arrived);
    }
    let blob = Blob::new_with_blob_sequence(&chunks).map_err(cause)?;
    Ok(File { blob, hash: format!("{:x}", hasher.finalize()) })
}

fn check(response: Response) -> Result<Response, Failure> {
    let media_type = response.headers().get("Content-Type").ok().flatten().unwrap_or_default();
    match response.status() {
        404 => Err(Failure::Missing),
        status if !response.ok() => Err(Failure::Status(status)),
        _ if media_type.starts_with("text/html") => Err(Failure::WebPage),
        _ => Ok(response),
    }
}

pub fn new_stop() -> AbortController {
    AbortController::new().expect_throw("every browser with wasm SIMD has it")
}

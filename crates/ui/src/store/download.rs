//! Fetches a shipped file once, however many jobs are waiting for it.

use std::cell::RefCell;

use futures_channel::oneshot;
use gloo::utils::window;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestCache, RequestInit,
    Response,
};
use yew::Callback;

use super::asset;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("the network failed")]
    Network,
    #[error("the server answered {0}")]
    Status(u16),
    #[error("it arrived damaged")]
    Size,
}

impl From<JsValue> for Failure {
    fn from(_: JsValue) -> Self {
        Self::Network
    }
}

#[derive(Default)]
struct File {
    blob: Option<Blob>,
    has_failed: bool,
    waiting: Vec<oneshot::Sender<Result<Blob, Failure>>>,
    watching: Vec<Callback<u32>>,
}

thread_local!(static FILES: RefCell<Vec<(String, File)>> = RefCell::default());

fn with_file<R>(id: &str, work: impl FnOnce(&mut File) -> R) -> R {
    FILES.with_borrow_mut(|files| {
        let place = files.iter().position(|(known, _)| known == id).unwrap_or_else(|| {
            files.push((id.to_owned(), File::default()));
            files.len() - 1
        });
        work(&mut files[place].1)
    })
}

/// `progress` hears how many bytes have arrived.
pub async fn download(
    id: &str,
    size: Option<u32>,
    progress: Callback<u32>,
) -> Result<Blob, Failure> {
    if let Some(blob) = with_file(id, |file| file.blob.clone()) {
        return Ok(blob);
    }
    let (sender, receiver) = oneshot::channel();
    let is_first = with_file(id, |file| {
        file.waiting.push(sender);
        file.watching.push(progress);
        file.waiting.len() == 1
    });
    if is_first {
        let id = id.to_owned();
        spawn_local(async move {
            let result = fetch(&id, size).await;
            let file =
                File { blob: result.clone().ok(), has_failed: result.is_err(), ..File::default() };
            for sender in with_file(&id, |old| std::mem::replace(old, file)).waiting {
                let _ = sender.send(result.clone());
            }
        });
    }
    receiver.await.unwrap_or(Err(Failure::Network))
}

async fn fetch(id: &str, size: Option<u32>) -> Result<Blob, Failure> {
    let options = RequestInit::new();
    if with_file(id, |file| file.has_failed) {
        // The bad copy may be in the browser's cache.
        options.set_cache(RequestCache::Reload);
    }
    let request =
        window().fetch_with_str_and_init(&asset(&format!("static/data/{id}.bin")), &options);
    let response: Response = JsFuture::from(request).await?.unchecked_into();
    if !response.ok() {
        return Err(Failure::Status(response.status()));
    }
    let reader: ReadableStreamDefaultReader =
        response.body().ok_or(Failure::Size)?.get_reader().unchecked_into();
    let (chunks, mut arrived) = (Array::new(), 0);
    loop {
        let read: ReadableStreamReadResult = JsFuture::from(reader.read()).await?.unchecked_into();
        let Ok(chunk) = read.get_value().dyn_into::<Uint8Array>() else { break };
        arrived += chunk.length();
        // One blob from all the chunks at the end would hold up the page while it copied them.
        chunks.push(&Blob::new_with_u8_array_sequence(&Array::of1(&chunk))?.into());
        with_file(id, |file| file.watching.clone())
            .iter()
            .for_each(|watcher| watcher.emit(arrived));
    }
    if size.is_some_and(|size| size != arrived) {
        return Err(Failure::Size);
    }
    Ok(Blob::new_with_blob_sequence(&chunks)?)
}

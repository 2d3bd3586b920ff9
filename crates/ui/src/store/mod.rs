//! The artefacts: those that the site ships, and those that the student has made.
//!
//! They are held as blobs, outside wasm memory, so handing one to a worker copies nothing here.

pub mod answers;
pub mod bundle;
mod download;
mod hooks;
pub mod own;
pub mod shelf;
pub mod shipped;

pub use hooks::{use_artefacts, use_loaded, use_shipped};
use js_sys::{Promise, Uint8Array};
pub use own::put;
use runtime::{Artefact, Progress};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;
use yew::Callback;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StoreError {
    #[error(
        "This lab needs data that the site was built without. Run `cargo xtask serve` to fetch it."
    )]
    NoData,
    #[error(
        "This site has no data called “{0}”. If it should, run `cargo xtask serve` with a network \
         connection to fetch it."
    )]
    NotShipped(String),
    #[error(
        "“{0}” is someone’s own work, and it is not kept in this browser. Its maker can export it from “My work”, for you to import there."
    )]
    NotHere(String),
    #[error("Could not download {name}: {cause}. Check the connection, then retry.")]
    Download { name: String, cause: String },
    #[error("The data is damaged or cut short.")]
    Damaged,
}

#[wasm_bindgen]
extern "C" {
    /// A blob's bytes, un-gzipped if need be. From `static/inflate.js`.
    #[wasm_bindgen(js_name = chalknetInflate)]
    fn inflate(blob: &Blob) -> Promise;

    /// The address of a file of this release. From `static/boot.js`.
    #[wasm_bindgen(js_name = chalknetAsset)]
    pub fn asset(path: &str) -> String;
}

pub async fn blob(id: &str, progress: Callback<Progress>) -> Result<Blob, StoreError> {
    if Artefact::is_own(id) { own::blob(id).await } else { shipped::blob(id, progress).await }
}

/// Brings an artefact into the page's memory. Anything large is better left to a job.
pub async fn bytes(id: &str, progress: Callback<Progress>) -> Result<Vec<u8>, StoreError> {
    open(&blob(id, progress).await?).await
}

async fn open(blob: &Blob) -> Result<Vec<u8>, StoreError> {
    let buffer = JsFuture::from(inflate(blob)).await.map_err(|_| StoreError::Damaged)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

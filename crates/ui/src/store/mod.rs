//! The data that the site ships, and all that the student makes. `docs/storage.md` has a tour.
//!
//! Artefacts are held as blobs, outside wasm memory, so handing one to a worker copies nothing here.

pub mod answers;
pub mod bundle;
mod catalogue;
mod contents;
mod database;
mod download;
mod fetch;
mod hooks;
mod large;
pub mod offline;
pub mod own;
pub mod records;
mod saving;
pub mod scratch;
pub mod shipped;
pub mod state;
mod table;

pub use contents::{use_own, use_own_files, use_points_size, use_suits};
pub use download::{cancel as cancel_download, is_at_hand};
pub use hooks::{use_artefacts, use_has_data, use_loaded, use_shipped};
use js_sys::{Promise, Uint8Array};
pub use large::LARGEST_UNASKED;
pub use large::allow_large_downloads;
pub use own::{put, with_names};
use runtime::{Artefact, Progress, State};
pub use saving::{finished, start, use_warning, warning};
pub use state::{KeptState, use_kept};
pub use table::Table;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;
use yew::Callback;

use crate::numbers;
use crate::page::status::StatusEntry;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StoreError {
    #[error(
        "This lab needs data that the site was built without. Run `cargo xtask serve` to fetch it."
    )]
    NoData,
    #[error(
        "This site has no data called “{0}”. Check the spelling in the link. If it is right, this \
         site was built without that data."
    )]
    NotShipped(String),
    #[error("This site has no data called “{id}”. Did you mean “{nearest}”? Check the link.")]
    Mistyped { id: String, nearest: String },
    #[error(
        "This link needs someone’s own work, and it is not kept in this browser. Its maker can \
         export it from “My work”, for you to import there."
    )]
    NotHere(String),
    /// Asking again after a press succeeds.
    #[error("This needs “{name}”, which is a download of {}.", numbers::bytes(f64::from(*.size)))]
    Large { name: String, size: u32 },
    #[error("Could not download {name}: {cause}.")]
    Download { name: String, cause: String },
    #[error("The data is damaged or cut short.")]
    Damaged,
}

impl StoreError {
    /// What the page says of it. A large download is an offer, and no failure.
    pub fn status(&self, retry: Callback<()>) -> StatusEntry {
        let (text, entry) = (Some(self.to_string()), StatusEntry::default());
        let entry = StatusEntry { retry: Some(retry), ..entry };
        match self {
            Self::Large { .. } => StatusEntry { notice: text, action: Some("Download"), ..entry },
            _ => StatusEntry { state: State::Failed, error: text, ..entry },
        }
    }
}

#[wasm_bindgen]
extern "C" {
    /// A blob's bytes, un-gzipped if need be. From `static/inflate.js`.
    #[wasm_bindgen(js_name = chalknetInflate)]
    fn inflate(blob: &Blob) -> Promise;

    /// The address of a file of this release. From `static/release.js`.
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

//! What was in `chalknet::store`.

use runtime::Progress;
use ui::store as today;
pub use ui::store::*;
use web_sys::Blob;
use yew::Callback;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StoreError {
    #[error("{}", today::StoreError::NoData)]
    NoData,
    #[error("{}", today::StoreError::NotShipped(.0.clone()))]
    NotShipped(String),
    #[error("{}", today::StoreError::NotHere(.0.clone()))]
    NotHere(String),
    #[error("Could not download {name}: {cause}.")]
    Download { name: String, cause: String },
    #[error("{}", today::StoreError::Damaged)]
    Damaged,
}

impl From<today::StoreError> for StoreError {
    fn from(error: today::StoreError) -> Self {
        use today::StoreError::*;
        match error {
            NoData => Self::NoData,
            NotShipped(id) | Mistyped { id, .. } => Self::NotShipped(id),
            NotHere(id) => Self::NotHere(id),
            Large { name, .. } => Self::Download { name, cause: "the page has changed".into() },
            Download { name, cause } => Self::Download { name, cause },
            Damaged => Self::Damaged,
        }
    }
}

/// It does not wait for a press, however large the download.
pub async fn blob(id: &str, progress: Callback<Progress>) -> Result<Blob, StoreError> {
    allow_large_downloads();
    Ok(today::blob(id, progress).await?)
}

pub async fn bytes(id: &str, progress: Callback<Progress>) -> Result<Vec<u8>, StoreError> {
    allow_large_downloads();
    Ok(today::bytes(id, progress).await?)
}

pub mod shipped {
    pub async fn catalogue() -> Result<Vec<runtime::Artefact>, super::StoreError> {
        Ok(ui::store::shipped::catalogue().await?)
    }
}

pub mod bundle {
    pub use ui::store::bundle::*;

    #[deprecated = "use `import_all`"]
    pub async fn import(file: &web_sys::Blob) -> Result<[usize; 3], BundleError> {
        import_all(file).await.map(|added| [added.items, added.attempts, added.answers])
    }
}

#[deprecated = "use `ui::store::records`"]
pub mod shelf {
    pub use ui::store::records::{Record, record, records, remove, use_changes as use_shelf};
    pub use ui::store::warning;

    pub fn ready() -> js_sys::Promise {
        wasm_bindgen_futures::future_to_promise(async {
            ui::store::records::TABLE.load().await;
            Ok(wasm_bindgen::JsValue::UNDEFINED)
        })
    }

    pub fn newer() -> usize {
        ui::store::records::TABLE.newer()
    }
}

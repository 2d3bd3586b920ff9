//! The list of the data that this site has. It grows while `cargo xtask serve` is still baking.

use std::cell::RefCell;

use futures_util::future::{FutureExt, LocalBoxFuture, Shared};
use gloo::timers::future::TimeoutFuture;
use runtime::{Artefact, CATALOGUE, message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::RequestCache;

use super::fetch::{Failure, fetch, new_stop};
use super::{StoreError, open};
use crate::watched::Watched;

/// While the data is being baked, the data folder holds a file with this name.
const MARKER: &str = "baking";
const POLL_MS: u32 = 1000;

#[wasm_bindgen]
extern "C" {
    /// Whether the site was laid out before its data was baked. From `static/release.js`.
    #[wasm_bindgen(js_namespace = chalknetRelease, js_name = mayBeBaking)]
    fn may_be_baking() -> bool;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalogue {
    pub artefacts: Vec<Artefact>,
    pub is_growing: bool,
}

type Request = Shared<LocalBoxFuture<'static, Result<(), StoreError>>>;

thread_local! {
    pub(super) static LATEST: Watched<Option<Catalogue>> = Watched::default();
    static REQUEST: RefCell<Option<Request>> = RefCell::default();
}

pub fn latest() -> Option<Catalogue> {
    LATEST.with(|latest| latest.get().clone())
}

/// Fetches the catalogue if that has not yet succeeded.
pub async fn get() -> Result<Catalogue, StoreError> {
    let earlier = REQUEST.take().filter(|request| !matches!(request.peek(), Some(Err(_))));
    let request = earlier.unwrap_or_else(|| start().boxed_local().shared());
    REQUEST.set(Some(request.clone()));
    request.await?;
    Ok(latest().unwrap_or_default())
}

pub async fn wait_for_more() {
    TimeoutFuture::new(POLL_MS).await;
}

async fn start() -> Result<(), StoreError> {
    refresh().await?;
    spawn_local(async {
        while latest().is_some_and(|catalogue| catalogue.is_growing) {
            wait_for_more().await;
            // If the baking ends with no catalogue, the labs must stop waiting.
            if refresh().await == Err(StoreError::NoData) {
                LATEST.with(|latest| latest.change(|latest| *latest = Some(Catalogue::default())));
            }
        }
    });
    Ok(())
}

async fn refresh() -> Result<(), StoreError> {
    let get = async |name: &str| fetch(name, RequestCache::NoStore, &new_stop(), &|_| {}).await;
    let failed = |failure: Failure| StoreError::Download {
        name: "the list of data".into(),
        cause: failure.to_string(),
    };
    // The marker is read first: once it is gone, the catalogue is complete.
    let is_growing = may_be_baking() && !matches!(get(MARKER).await, Err(Failure::Missing));
    let artefacts = match get(&format!("{CATALOGUE}.bin")).await {
        Ok(file) => {
            message::decode(&open(&file.blob).await?).map_err(|_| failed(Failure::Damaged))?
        }
        Err(Failure::Missing) if is_growing => Vec::new(),
        Err(Failure::Missing) => return Err(StoreError::NoData),
        Err(failure) => return Err(failed(failure)),
    };
    let catalogue = Some(Catalogue { artefacts, is_growing });
    if catalogue != latest() {
        LATEST.with(|latest| latest.change(|latest| *latest = catalogue));
    }
    Ok(())
}

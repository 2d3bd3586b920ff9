//! Gets a shipped file once, however many jobs are waiting for it. Only a file that is right is kept.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use futures_util::future::{FutureExt, LocalBoxFuture, Shared};
use runtime::Artefact;
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, Blob, RequestCache};
use yew::Callback;

use super::fetch::{Failure, fetch, new_stop};
use super::offline;

#[wasm_bindgen]
extern "C" {
    /// The start of a data file's SHA-256, if `xtask` has listed it. From `static/release.js`.
    #[wasm_bindgen(js_namespace = chalknetRelease, js_name = hashOf)]
    fn hash_of(id: &str) -> Option<String>;
}

#[derive(Clone)]
struct Download {
    result: Shared<LocalBoxFuture<'static, Result<Blob, Failure>>>,
    watchers: Rc<RefCell<Vec<Callback<u32>>>>,
    stop: AbortController,
}

thread_local!(static DOWNLOADS: RefCell<BTreeMap<String, Download>> = RefCell::default());

/// The download that is under way or has succeeded.
fn existing(id: &str) -> Option<Download> {
    let download = DOWNLOADS.with_borrow(|all| all.get(id).cloned());
    download.filter(|download| !matches!(download.result.peek(), Some(Err(_))))
}

/// Whether getting the file would cost no new download.
pub async fn is_at_hand(id: &str) -> bool {
    existing(id).is_some() || offline::has(id).await
}

/// `progress` hears how many bytes have arrived.
pub async fn download(artefact: &Artefact, progress: Callback<u32>) -> Result<Blob, Failure> {
    let download = existing(&artefact.id).unwrap_or_else(|| start(artefact.clone()));
    download.watchers.borrow_mut().push(progress);
    let result = download.result.await;
    download.watchers.take();
    result
}

/// Stops a download that is under way, so that the next one starts afresh.
pub fn cancel(id: &str) {
    if let Some(download) = existing(id).filter(|download| download.result.peek().is_none()) {
        DOWNLOADS.with_borrow_mut(|all| all.remove(id));
        download.stop.abort();
    }
}

fn start(artefact: Artefact) -> Download {
    let (id, stop) = (artefact.id.clone(), new_stop());
    let watchers = Rc::<RefCell<Vec<Callback<u32>>>>::default();
    let result = {
        let (watchers, stop) = (watchers.clone(), stop.clone());
        async move {
            let tell = |arrived| {
                let watchers = watchers.borrow().clone();
                watchers.iter().for_each(|watcher| watcher.emit(arrived));
            };
            match offline::read(&artefact.id).await {
                Some(blob) => Ok(blob),
                None => fetch_and_keep(&artefact, &stop, &tell).await,
            }
        }
    };
    let download = Download { result: result.boxed_local().shared(), watchers, stop };
    DOWNLOADS.with_borrow_mut(|all| all.insert(id, download.clone()));
    download
}

pub async fn fetch_and_keep(
    Artefact { id, size, .. }: &Artefact,
    stop: &AbortController,
    progress: &dyn Fn(u32),
) -> Result<Blob, Failure> {
    let (name, hash) = (format!("{id}.bin"), hash_of(id).unwrap_or_default());
    let mut failure = Failure::Damaged;
    // A bad copy may be in the browser's own cache, so the second request goes past that.
    for cache in [RequestCache::Default, RequestCache::Reload] {
        failure = match fetch(&name, cache, stop, progress).await {
            Ok(file) if file.blob.size() == f64::from(*size) && file.hash.starts_with(&hash) => {
                offline::keep(id, &file.blob).await;
                return Ok(file.blob);
            }
            Ok(_) => Failure::Damaged,
            Err(Failure::WebPage) => Failure::WebPage,
            Err(failure) => return Err(failure),
        };
    }
    Err(failure)
}

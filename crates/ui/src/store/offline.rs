//! Data that is kept for use without a network. `static/offline.js` has the browser's side of it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

#[wasm_bindgen(js_namespace = chalknetOffline)]
extern "C" {
    #[wasm_bindgen(js_name = isPossible)]
    pub fn is_possible() -> bool;
    /// Asks the browser not to delete the site's storage when space is short.
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(js_name = keepCode)]
    fn js_keep_code() -> Promise;
    #[wasm_bindgen(js_name = read)]
    fn js_read(id: &str) -> Promise;
    #[wasm_bindgen(js_name = has)]
    fn js_has(id: &str) -> Promise;
    #[wasm_bindgen(js_name = keep)]
    fn js_keep(id: &str, blob: &Blob) -> Promise;
}

/// Waits for the service worker to have all the code, and says whether it has.
pub async fn keep_code() -> bool {
    JsFuture::from(js_keep_code()).await.is_ok()
}

pub async fn has(id: &str) -> bool {
    JsFuture::from(js_has(id)).await.is_ok_and(|has| has.is_truthy())
}

pub(super) async fn read(id: &str) -> Option<Blob> {
    JsFuture::from(js_read(id)).await.ok()?.dyn_into().ok()
}

/// A browser that is full or forbids it keeps nothing, and the lab works all the same.
pub(super) async fn keep(id: &str, blob: &Blob) {
    let _ = JsFuture::from(js_keep(id, blob)).await;
}

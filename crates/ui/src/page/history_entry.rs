//! What an entry in the browser's history holds beside its address. It survives Back and a reload.
//! A link makes a new entry, which holds nothing.

use gloo::utils::history;
use js_sys::{Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

/// `undefined` if the entry does not hold it.
pub fn get(key: &str) -> JsValue {
    Reflect::get(&with(&[]), &key.into()).unwrap_or_default()
}

/// A copy of what the current entry holds, with these values in it.
pub fn with(values: &[(&str, JsValue)]) -> JsValue {
    let current = history().state().unwrap_or_default();
    let copy = Object::assign(&Object::new(), current.unchecked_ref());
    for (key, value) in values {
        let _ = Reflect::set(&copy, &(*key).into(), value);
    }
    copy.into()
}

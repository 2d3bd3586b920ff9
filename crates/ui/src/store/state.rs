//! Small values that a lab or a lesson keeps: drawn points, a seed, the steps that are done.
//!
//! A value survives a change of tab, Back, a reload, and an export and import. Its key is
//! `<lab>/<what>`. It is stored without field names, so give it a new key when its type changes.

use std::ops::Deref;
use std::rc::Rc;

use js_sys::Uint8Array;
use runtime::message::{decode, encode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::database::Record;
use super::table::{Contents, Table};
use crate::watched::{Watched, use_watch};

thread_local!(static CONTENTS: Watched<Contents> = Watched::default());

/// These change often, so they have a database of their own.
pub const TABLE: Table = Table { contents: &CONTENTS, suffix: ":state" };

pub fn get<T: DeserializeOwned>(key: &str) -> Option<T> {
    decode(&bytes(key)?).ok()
}

pub fn put<T: Serialize>(key: &str, value: &T) {
    put_bytes(key, &encode(value));
}

pub fn remove(key: &str) {
    TABLE.remove(key);
}

/// The keys that start with `prefix`.
pub fn keys(prefix: &str) -> Vec<String> {
    TABLE.starting(prefix).into_iter().map(|(key, _)| key).collect()
}

pub(super) fn bytes(key: &str) -> Option<Vec<u8>> {
    Some(TABLE.get(key)?.get("value").dyn_into::<Uint8Array>().ok()?.to_vec())
}

pub(super) fn put_bytes(key: &str, new: &[u8]) {
    if bytes(key).as_deref() != Some(new) {
        TABLE.put(Record::new(key).with("value", Uint8Array::from(new)));
    }
}

/// Redraws the component when a value changes, and gives a number that changes with it.
#[hook]
pub fn use_changes() -> u32 {
    use_watch(&CONTENTS);
    TABLE.changes()
}

/// A kept value, and the ways to change it. Cheap to clone, and fit for a prop.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptState<T> {
    key: Rc<str>,
    value: Rc<T>,
}

impl<T> Deref for KeptState<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Serialize + DeserializeOwned + Clone + 'static> KeptState<T> {
    pub fn set(&self, value: T) {
        put(&self.key, &value);
    }

    /// Edits the latest value, which may be newer than the one that was drawn.
    pub fn update(&self, edit: impl FnOnce(&mut T)) {
        let mut value = get(&self.key).unwrap_or_else(|| T::clone(&self.value));
        edit(&mut value);
        self.set(value);
    }

    pub fn setter(&self) -> Callback<T> {
        let key = self.key.clone();
        Callback::from(move |value: T| put(&key, &value))
    }

    /// Goes back to the default.
    pub fn forget(&self) {
        remove(&self.key);
    }
}

/// Like `use_state`, but the value is kept. The default is not stored until it is set.
#[hook]
pub fn use_kept<T, F>(key: &str, default: F) -> KeptState<T>
where
    T: DeserializeOwned + 'static,
    F: FnOnce() -> T,
{
    use_changes();
    let key: Rc<str> = key.into();
    let value =
        use_memo((key.clone(), TABLE.get(&key)), |(key, _)| get(key).unwrap_or_else(default));
    KeptState { key, value }
}

//! The records that outlast the tab. `static/shelf.js` keeps them.

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::watched::{Watched, use_watch};

#[wasm_bindgen(js_namespace = chalknetShelf)]
extern "C" {
    /// Resolves once what was stored has been read.
    pub fn ready() -> Promise;
    #[wasm_bindgen(js_name = entries)]
    fn raw_entries() -> Vec<Object>;
    #[wasm_bindgen(js_name = entry)]
    fn raw_entry(id: &str) -> Option<Object>;
    #[wasm_bindgen(js_name = put)]
    fn raw_put(entry: &Object);
    pub fn remove(id: &str);
    /// How many records a later release wrote.
    pub fn newer() -> usize;
    fn trouble() -> String;
}

pub struct Record(Object);

impl Record {
    pub fn new(id: &str) -> Self {
        Self(Object::new()).with("id", id)
    }

    pub fn with(self, field: &str, value: impl Into<JsValue>) -> Self {
        let _ = Reflect::set(&self.0, &field.into(), &value.into());
        self
    }

    pub fn get(&self, field: &str) -> JsValue {
        Reflect::get(&self.0, &field.into()).unwrap_or_default()
    }

    pub fn text(&self, field: &str) -> Option<String> {
        self.get(field).as_string()
    }

    pub fn put(self) {
        raw_put(&self.0);
    }
}

pub fn record(id: &str) -> Option<Record> {
    raw_entry(id).map(Record)
}

/// Those whose ids start so.
pub fn records(prefix: &str) -> impl Iterator<Item = (String, Record)> {
    let with_ids = raw_entries()
        .into_iter()
        .map(Record)
        .filter_map(|record| Some((record.text("id")?, record)));
    with_ids.filter(move |(id, _)| id.starts_with(prefix))
}

/// Why some of the student's work would go with the tab.
pub fn warning() -> Option<String> {
    let warning = match trouble().as_str() {
        "" => return None,
        "full" => {
            "This browser’s storage is full, so your latest work will last only while this tab is open. \
             In “My work” you can export it, or delete something to make room."
        }
        _ => {
            "This browser is not letting Chalknet store anything, so your work will last only while this \
             tab is open. You can export it from “My work”."
        }
    };
    Some(warning.into())
}

thread_local! {
    /// Counts the changes, made here or in another tab.
    static CHANGES: Watched<u32> = {
        let count = |_: &Event| CHANGES.with(|changes| changes.change(|count| *count += 1));
        EventListener::new(&window(), "chalknet-shelf", count).forget();
        Watched::default()
    };
}

/// Redraws the component when a record changes, and gives a number that changes with it.
#[hook]
pub fn use_shelf() -> u32 {
    use_watch(&CHANGES);
    CHANGES.with(|changes| *changes.get())
}

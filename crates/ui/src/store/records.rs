//! The student's items, challenges and answers, which outlast the tab.

use yew::prelude::*;

pub use super::database::Record;
use super::table::{Contents, Table};
use crate::watched::{Watched, use_watch};

thread_local!(static CONTENTS: Watched<Contents> = Watched::default());

pub const TABLE: Table = Table { contents: &CONTENTS, suffix: "" };

impl Record {
    pub fn put(self) {
        TABLE.put(self);
    }
}

pub fn record(id: &str) -> Option<Record> {
    TABLE.get(id)
}

/// Those whose ids start with `prefix`.
pub fn records(prefix: &str) -> impl Iterator<Item = (String, Record)> + use<> {
    TABLE.starting(prefix).into_iter()
}

pub fn remove(id: &str) {
    TABLE.remove(id);
}

/// Redraws the component when a record changes, and gives a number that changes with it.
#[hook]
pub fn use_changes() -> u32 {
    use_watch(&CONTENTS);
    TABLE.changes()
}

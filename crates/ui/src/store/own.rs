//! What the student has made or loaded.

use runtime::{Artefact, Choice, Kind};
use web_sys::Blob;

use super::records::{self, Record, TABLE};
use super::{StoreError, offline};
use crate::page::route;

const PREFIX: &str = "my-";
/// The prefix and twelve hexadecimal digits.
const ID_LENGTH: usize = PREFIX.len() + 12;

/// An artefact, with where and when it was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub artefact: Artefact,
    /// The lab that it came from.
    pub lab: String,
    /// That lab's settings when it was made, or when it was first used there.
    pub query: String,
    /// In milliseconds since 1970.
    pub made: f64,
    pub blob: Blob,
}

impl Kept {
    fn read(id: String, record: &Record) -> Option<Self> {
        let blob = record.blob()?;
        let kind = Kind::from_key(&record.text("kind")?)?;
        let (name, provenance) = (record.text("name")?, record.text("provenance")?);
        let artefact = Artefact { id, kind, name, provenance, size: blob.size() as u32 };
        Some(Self {
            artefact,
            lab: record.text("lab")?,
            query: record.text("query")?,
            made: record.get("made").as_f64()?,
            blob,
        })
    }

    pub fn save(&self) {
        let Artefact { id, kind, name, provenance, .. } = &self.artefact;
        Record::new(id)
            .with("kind", kind.key())
            .with("name", name)
            .with("provenance", provenance)
            .with("lab", &self.lab)
            .with("query", &self.query)
            .with("made", self.made)
            .with("blob", &self.blob)
            .put();
        offline::ask_to_persist();
    }
}

/// The same bytes have the same id. If they are here already they keep their name, which the
/// student may have chosen.
pub fn put(artefact: Artefact, blob: Blob) {
    if find(&artefact.id).is_none() {
        let artefact = Artefact { name: free_name(&with_names(&artefact.name)), ..artefact };
        let (lab, query) = (route::current().page, route::lab_query());
        Kept { artefact, lab, query, made: js_sys::Date::now(), blob }.save();
    }
}

pub fn rename(id: &str, name: &str) {
    TABLE.edit(id, |record| record.with("name", name));
}

pub fn remove(id: &str) {
    TABLE.remove(id);
}

/// A file is stored before its lab has put it to use. This notes the settings that then name it.
pub fn note_use(lab: &str, query: &str) {
    for Kept { artefact, lab: origin, query: noted, .. } in kept() {
        let is_first_use = query.contains(&artefact.id) && !noted.contains(&artefact.id);
        if origin == lab && artefact.kind == Kind::Data && is_first_use {
            TABLE.edit(&artefact.id, |record| record.with("query", query));
        }
    }
}

/// Oldest first.
pub fn kept() -> Vec<Kept> {
    let mut all: Vec<Kept> =
        records::records(PREFIX).filter_map(|(id, record)| Kept::read(id, &record)).collect();
    all.sort_by_key(|kept| kept.made as u64);
    all
}

pub fn find(id: &str) -> Option<Kept> {
    Kept::read(id.into(), &records::record(id)?)
}

/// The text, with an item's name wherever it had the item's id.
pub fn with_names(text: &str) -> String {
    let missing = "an item that is not in this browser";
    // Version 1 wrote ids into names too.
    let name = |id: &str| match find(id) {
        Some(kept) => replace_ids(&kept.artefact.name, |_| "your file".into()),
        None => missing.into(),
    };
    replace_ids(text, name)
}

fn replace_ids(mut text: &str, name: impl Fn(&str) -> String) -> String {
    let mut result = String::new();
    while let Some(start) = text.find(PREFIX) {
        let is_id =
            |id: &&str| id.bytes().skip(PREFIX.len()).all(|digit| digit.is_ascii_hexdigit());
        let id = text.get(start..start + ID_LENGTH).filter(is_id);
        result += &text[..start];
        result += &id.map_or(PREFIX.into(), &name);
        text = &text[start + id.unwrap_or(PREFIX).len()..];
    }
    result + text
}

/// `name`, with a number after it if another item has that name.
fn free_name(name: &str) -> String {
    let taken: Vec<String> = kept().into_iter().map(|kept| kept.artefact.name).collect();
    numbered(name, &taken)
}

fn numbered(name: &str, taken: &[String]) -> String {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name} ({n})")));
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}

pub(super) async fn blob(id: &str) -> Result<Blob, StoreError> {
    if !TABLE.is_loaded() {
        TABLE.load().await;
    }
    find(id).map(|kept| kept.blob).ok_or_else(|| StoreError::NotHere(id.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_ids_are_replaced() {
        let named = |text| replace_ids(text, |id| format!("<{}>", &id[3..5]));
        assert_eq!(named("On my-458b00000000 and my-ff0000000001."), "On <45> and <ff>.");
        for plain in ["my-notes-on-whales.txt", "my-", "my-458b", "my-ééééééé", "no id"] {
            assert_eq!(named(plain), plain);
        }
    }

    #[test]
    fn a_name_that_is_taken_gets_the_first_free_number() {
        let taken = ["a.csv", "a.csv (2)", "b.csv (2)"].map(String::from);
        assert_eq!(numbered("a.csv", &taken), "a.csv (3)");
        assert_eq!(numbered("b.csv", &taken), "b.csv");
    }
}

//! What the student has made or loaded.

use runtime::{Artefact, Choice, Kind};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::StoreError;
use super::shelf::{self, Record};
use crate::page::route;

/// An artefact with what the shelf knows of it.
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
        let blob: Blob = record.get("blob").dyn_into().ok()?;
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
        let record = Record::new(id)
            .with("kind", kind.key())
            .with("name", name)
            .with("provenance", provenance);
        record
            .with("lab", &self.lab)
            .with("query", &self.query)
            .with("made", self.made)
            .with("blob", &self.blob)
            .put();
    }
}

/// The same bytes have the same id. If they are here already they keep their name, which the
/// student may have chosen.
pub fn put(artefact: Artefact, blob: Blob) {
    if find(&artefact.id).is_none() {
        Kept {
            artefact,
            lab: route::current().page,
            query: route::lab_query(),
            made: js_sys::Date::now(),
            blob,
        }
        .save();
    }
}

/// A file is stored before its lab has put it to use. This notes the settings that then name it.
pub fn note_use(lab: &str, query: &str) {
    for kept in
        kept().into_iter().filter(|kept| kept.lab == lab && kept.artefact.kind == Kind::Data)
    {
        if query.contains(&kept.artefact.id) && !kept.query.contains(&kept.artefact.id) {
            Kept { query: query.into(), ..kept }.save();
        }
    }
}

/// Oldest first.
pub fn kept() -> Vec<Kept> {
    let mut all: Vec<Kept> =
        shelf::records("my-").filter_map(|(id, record)| Kept::read(id, &record)).collect();
    all.sort_by_key(|kept| kept.made as u64);
    all
}

pub fn find(id: &str) -> Option<Kept> {
    Kept::read(id.into(), &shelf::record(id)?)
}

pub(super) async fn blob(id: &str) -> Result<Blob, StoreError> {
    let _ = JsFuture::from(shelf::ready()).await;
    find(id).map(|kept| kept.blob).ok_or_else(|| StoreError::NotHere(id.chars().take(60).collect()))
}

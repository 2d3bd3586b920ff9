//! What the student has made or loaded.

use protocol::Artefact;
use web_sys::Blob;

use super::StoreError;
use crate::watched::Watched;

thread_local! {
    /// Oldest first.
    pub(super) static OWN: Watched<Vec<(Artefact, Blob)>> = Watched::default();
}

pub fn put(artefact: Artefact, blob: Blob) {
    OWN.with(|own| {
        own.change(|own| {
            own.retain(|(kept, _)| kept.id != artefact.id);
            own.push((artefact, blob));
        });
    });
}

pub(super) fn list() -> Vec<Artefact> {
    OWN.with(|own| own.get().iter().map(|(artefact, _)| artefact.clone()).collect())
}

pub(super) async fn blob(id: &str) -> Result<Blob, StoreError> {
    let found = OWN.with(|own| own.get().iter().find(|(artefact, _)| artefact.id == id).cloned());
    found.map(|(_, blob)| blob).ok_or_else(|| StoreError::NotHere(id.to_owned()))
}

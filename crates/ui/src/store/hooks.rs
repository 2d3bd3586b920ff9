//! The store, for components.

use std::rc::Rc;

use formats::packed::PackError;
use runtime::{Artefact, Kind, Progress, State};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::catalogue::{self, Catalogue};
use super::{own, records, shipped, with_names};
use crate::page::status::{StatusEntry, use_status};
use crate::watched::use_watch;

/// The catalogue is in the order of baking, which is no order for a menu.
const LISTED_FIRST: [&str; 4] = ["pretrained", "skipgram", "window-1", "window-10"];

/// The artefacts of one kind: the shipped ones, then the student's. It fills in as they are found.
#[hook]
pub fn use_artefacts(kind: Kind) -> Vec<Artefact> {
    let changes = records::use_changes();
    let kept = use_memo(changes, |_| {
        let named = |it: Artefact| Artefact { name: with_names(&it.name), ..it };
        own::kept().into_iter().map(|kept| named(kept.artefact)).collect::<Vec<_>>()
    });
    let mut listed = use_catalogue().unwrap_or_default().artefacts;
    let place = |id: &str| LISTED_FIRST.iter().position(|first| *first == id);
    listed.sort_by_key(|artefact| place(&artefact.id).unwrap_or(LISTED_FIRST.len()));
    listed.into_iter().chain(kept.iter().cloned()).filter(|it| it.kind == kind).collect()
}

/// All that the site was built with. It is `None`, and the status says `loading`, until that is known.
#[hook]
pub fn use_shipped() -> Option<Vec<Artefact>> {
    let catalogue = use_catalogue();
    let is_baking = catalogue.as_ref().is_some_and(|catalogue| catalogue.is_growing);
    let listed = catalogue.filter(|_| !is_baking).map(|catalogue| catalogue.artefacts);
    use_status(waiting(listed.is_none(), is_baking));
    listed
}

/// Whether the site has one file, for a lab that can do without it. Unlike [`use_shipped`], it does
/// not wait for the rest of the data to be baked.
#[hook]
pub fn use_has_data(id: &str) -> Option<bool> {
    let catalogue = use_catalogue();
    let is_baking = catalogue.as_ref().is_some_and(|catalogue| catalogue.is_growing);
    let has = catalogue.map(|catalogue| catalogue.artefacts.iter().any(|it| it.id == id));
    let has = has.filter(|&has| has || !is_baking);
    use_status(waiting(has.is_none(), is_baking));
    has
}

fn waiting(is_waiting: bool, is_baking: bool) -> StatusEntry {
    if !is_waiting {
        return StatusEntry::default();
    }
    let progress = Progress::new(if is_baking { shipped::BAKING } else { "" }, None);
    StatusEntry { state: State::Loading, progress, ..StatusEntry::default() }
}

/// If the catalogue cannot be had, it is empty here, and whatever needs its data will say why.
#[hook]
fn use_catalogue() -> Option<Catalogue> {
    use_watch(&catalogue::LATEST);
    let has_failed = use_state_eq(|| false);
    use_effect_with((), {
        let has_failed = has_failed.setter();
        |()| spawn_local(async move { has_failed.set(catalogue::get().await.is_err()) })
    });
    catalogue::latest().or(has_failed.then(Catalogue::default))
}

/// A small artefact, opened in the page. Its progress and any failure go to the status.
#[hook]
pub fn use_loaded<T: 'static>(
    id: Option<String>,
    open: fn(&[u8]) -> Result<T, PackError>,
) -> Option<Rc<T>> {
    let attempt = use_state(|| 0);
    let progress = use_state(Progress::default);
    let redraw = use_force_update();
    // Each id and attempt has a slot of its own, so a late arrival cannot overwrite a newer one.
    let slot = use_memo((id.clone(), *attempt), |(id, _)| {
        let slot = Rc::new(std::cell::OnceCell::<Result<Rc<T>, StatusEntry>>::new());
        if let Some(id) = id.clone() {
            let (slot, progress, attempt) = (slot.clone(), progress.setter(), attempt.clone());
            let retry = Callback::from(move |()| attempt.set(*attempt + 1));
            spawn_local(async move {
                let bytes = super::bytes(&id, Callback::from(move |now| progress.set(now))).await;
                let unreadable = |error: PackError| StatusEntry {
                    state: State::Failed,
                    error: Some(error.to_string()),
                    ..StatusEntry::default()
                };
                let _ = slot.set(match bytes {
                    Ok(bytes) => open(&bytes).map(Rc::new).map_err(unreadable),
                    Err(error) => Err(error.status(retry)),
                });
                redraw.force_update();
            });
        }
        slot
    });
    use_status(match slot.get() {
        None if id.is_some() => StatusEntry {
            state: State::Loading,
            progress: (*progress).clone(),
            ..StatusEntry::default()
        },
        Some(Err(status)) => status.clone(),
        _ => StatusEntry::default(),
    });
    slot.get().cloned().and_then(Result::ok)
}

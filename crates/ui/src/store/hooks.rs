//! The store, for components.

use std::rc::Rc;

use formats::packed::PackError;
use runtime::{Artefact, Kind, Progress, State};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{own, shelf, shipped};
use crate::page::status::{StatusEntry, use_status};
use crate::watched::use_watch;

/// The catalogue is in the order of baking, slowest first, which is no order for a menu.
const LISTED_FIRST: [&str; 4] = ["pretrained", "skipgram", "window-1", "window-10"];

/// The artefacts of one kind: the shipped ones, then the student's. It fills in as they are found.
#[hook]
pub fn use_artefacts(kind: Kind) -> Vec<Artefact> {
    use_watch(&shipped::LISTED);
    let changes = shelf::use_shelf();
    let kept = use_memo(changes, |_| own::kept());
    // If the catalogue is missing, whatever needs its data will say so.
    use_effect_with((), |()| spawn_local(async { drop(shipped::catalogue().await) }));
    let mut listed = shipped::LISTED.with(|listed| listed.get().clone()).unwrap_or_default();
    for first in LISTED_FIRST.into_iter().rev() {
        if let Some(place) = listed.iter().position(|artefact| artefact.id == first) {
            let artefact = listed.remove(place);
            listed.insert(0, artefact);
        }
    }
    listed
        .into_iter()
        .chain(kept.iter().map(|kept| kept.artefact.clone()))
        .filter(|artefact| artefact.kind == kind)
        .collect()
}

/// What the site was built with, for a lab that can do without some of it. It is `None`, and the
/// status says `loading`, until that is known.
#[hook]
pub fn use_shipped() -> Option<Vec<Artefact>> {
    use_watch(&shipped::LISTED);
    let has_tried = use_state_eq(|| false);
    use_effect_with((), {
        let has_tried = has_tried.setter();
        |()| {
            spawn_local(async move {
                // If the catalogue is missing, whatever needs its data will say so.
                drop(shipped::catalogue().await);
                has_tried.set(true);
            });
        }
    });
    let listed = shipped::LISTED.with(|listed| listed.get().clone()).or(has_tried.then(Vec::new));
    let state = if listed.is_some() { State::Ready } else { State::Loading };
    use_status(StatusEntry { state, ..StatusEntry::default() });
    listed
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
        let slot = Rc::new(std::cell::OnceCell::<Result<Rc<T>, String>>::new());
        if let Some(id) = id.clone() {
            let (slot, progress) = (slot.clone(), progress.setter());
            spawn_local(async move {
                let bytes = super::bytes(&id, Callback::from(move |now| progress.set(now))).await;
                let opened = bytes
                    .map_err(|e| e.to_string())
                    .and_then(|bytes| open(&bytes).map_err(|e| e.to_string()));
                let _ = slot.set(opened.map(Rc::new));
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
        Some(Err(error)) => {
            let retry = Callback::from(move |()| attempt.set(*attempt + 1));
            StatusEntry {
                state: State::Failed,
                error: Some(error.clone()),
                retry: Some(retry),
                ..StatusEntry::default()
            }
        }
        _ => StatusEntry::default(),
    });
    slot.get().cloned().and_then(Result::ok)
}

//! A large download waits until the student asks for it. Mobile data costs money.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use runtime::Artefact;

use crate::page::route;

pub const LARGEST_UNASKED: u32 = 5_000_000;

thread_local! {
    /// The page on which the student last used a control.
    static PRESSED_ON: RefCell<Option<String>> = RefCell::default();
}

pub(super) fn watch_presses() {
    for kind in ["click", "input", "change", "drop"] {
        let options = EventListenerOptions::run_in_capture_phase();
        let note = |_: &web_sys::Event| allow_large_downloads();
        EventListener::new_with_options(&document(), kind, options, note).forget();
    }
}

/// For a lab that has nothing to show without a large file.
pub fn allow_large_downloads() {
    PRESSED_ON.set(Some(route::current().page));
}

/// Using one of the lab's controls is asking for its data. So is a link to the data, or to a tab.
pub(super) fn must_wait(artefact: &Artefact) -> bool {
    let route = route::current();
    let is_named = route.query.split(['=', '&', ',']).any(|it| it == artefact.id || it == "tab");
    let is_pressed = PRESSED_ON.with_borrow(|page| page.as_ref() == Some(&route.page));
    artefact.size > LARGEST_UNASKED && !is_named && !is_pressed
}

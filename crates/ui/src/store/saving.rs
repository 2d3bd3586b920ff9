//! Both databases together: opening them, and saying when work is not safe in them.

use futures_util::future::{join, select};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use yew::prelude::*;

use super::database::Refusal;
use super::{own, records, state};

/// The student's work should be there for the first drawing, but a slow disk must not stop the page.
const LONGEST_WAIT_MS: u32 = 3000;

/// Reads what is stored. Call it once, before the page is drawn.
pub async fn start() {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", options, |event| {
        let is_arriving = |kept: &own::Kept| records::TABLE.is_arriving(&kept.artefact.id);
        if refusal().is_some() || own::kept().iter().any(is_arriving) {
            event.prevent_default();
        }
    })
    .forget();
    super::large::watch_presses();
    let (loaded, loading) = futures_channel::oneshot::channel();
    wasm_bindgen_futures::spawn_local(async {
        join(records::TABLE.load(), state::TABLE.load()).await;
        let _ = loaded.send(());
    });
    select(loading, TimeoutFuture::new(LONGEST_WAIT_MS)).await;
}

/// Waits until the browser has stored or refused every change.
pub async fn finished() {
    while records::TABLE.is_writing() || state::TABLE.is_writing() {
        TimeoutFuture::new(20).await;
    }
}

fn refusal() -> Option<Refusal> {
    records::TABLE.refusal("").or(state::TABLE.refusal(""))
}

/// Why some of the student's work would go with the tab.
pub fn warning() -> Option<String> {
    let warning = match refusal()? {
        Refusal::Full => {
            "This browser’s storage is full, so your latest work will last only while this tab is \
             open. In “My work” you can export it, or delete something to make room."
        }
        Refusal::Blocked => {
            "This browser is not letting Chalknet store anything, so your work will last only while \
             this tab is open. You can export it from “My work”."
        }
    };
    Some(warning.into())
}

#[hook]
pub fn use_warning() -> Option<String> {
    records::use_changes();
    state::use_changes();
    warning()
}

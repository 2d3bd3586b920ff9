//! A store that is only in memory, for a frame that replays someone else's work.

use std::cell::Cell;

use super::{records, state};

thread_local!(static IS_ON: Cell<bool> = const { Cell::new(false) });

pub fn is_on() -> bool {
    IS_ON.get()
}

/// Takes the place of [`super::start`]. Of all that the browser keeps, only these artefacts are seen.
pub async fn start(artefacts: &[String]) {
    IS_ON.set(true);
    records::TABLE.load().await;
    records::TABLE.keep_only(artefacts);
    state::TABLE.keep_only(&[]);
}

/// Forgets all that was put in since the start.
pub fn clear() {
    records::TABLE.forget_unsaved();
    state::TABLE.forget_unsaved();
}

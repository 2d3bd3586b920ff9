//! The lesson that is being written. It is kept in the browser as it is typed.

use std::rc::Rc;

use ui::store::state::{self, use_kept};
use yew::prelude::*;

use crate::learn::own_file::{Attachments, OwnFile};

/// The text has a key of its own, so that typing does not store the pictures again.
const TEXT: &str = "learn/draft-text";
const FILES: &str = "learn/draft-files";
/// The text that another one took the place of.
const EARLIER: &str = "learn/draft-earlier";
const FIRST_DRAFT: &str = include_str!("first-draft.md");

#[hook]
pub fn use_draft() -> OwnFile {
    let markdown = use_kept(TEXT, || FIRST_DRAFT.to_owned());
    let beside = use_kept(FILES, Rc::<Attachments>::default);
    OwnFile { name: String::new(), markdown: (*markdown).clone(), beside: (*beside).clone() }
}

pub fn set_text(text: &str) {
    state::put(TEXT, &text);
}

/// Starts from another text, and keeps the present one.
pub fn start_from(text: &str) {
    state::put(EARLIER, &state::get::<String>(TEXT).unwrap_or(FIRST_DRAFT.into()));
    set_text(text);
}

pub fn earlier() -> Option<String> {
    state::get(EARLIER)
}

/// Takes a file's pictures and data, and its text if it has one.
pub fn take(file: Rc<OwnFile>) {
    let mut beside: Attachments = state::get(FILES).unwrap_or_default();
    beside.extend(Attachments::clone(&file.beside));
    state::put(FILES, &beside);
    if !file.name.is_empty() {
        start_from(&file.markdown);
    }
}

pub fn remove_file(name: &str) {
    let mut beside: Attachments = state::get(FILES).unwrap_or_default();
    beside.remove(name);
    state::put(FILES, &beside);
}

//! A lesson as slides: a clicker's keys, and a panel on the whole screen.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// These use the arrows and the letters themselves.
const TAKES_KEYS: &str = "input, select, textarea, canvas, dialog, [role=tab], [role=grid]";
/// In order of preference: a card may hold a plot.
const PANELS: [&str; 5] = [
    ".learn-lab .plot:hover",
    ".learn-lab .card:hover",
    ".learn-lab .plot:focus-within",
    ".learn-lab .card:focus-within",
    ".learn-lab",
];

/// On a slide, text that does not fit flows into further columns, which show one at a time.
/// This shows the next or the previous, and says whether there was one.
pub fn turn_page(by: isize) -> bool {
    let Ok(Some(text)) = document().query_selector(".slides .learn-text") else { return false };
    let (before, width) = (text.scroll_left(), text.client_width());
    text.set_scroll_left((before + width / 2) / width.max(1) * width + by as i32 * width);
    (text.scroll_left() - before).abs() > width / 2
}

/// Gives the screen to the panel under the mouse or with the focus, or else to the whole lab.
pub fn toggle_full_screen() {
    if document().fullscreen_element().is_some() {
        return document().exit_fullscreen();
    }
    let panel = PANELS.iter().find_map(|selector| document().query_selector(selector).ok()?);
    let _ = panel.map(|panel| panel.request_fullscreen());
}

#[hook]
pub fn use_clicker(is_presenting: bool, turn: Callback<isize>) {
    use_effect_with((is_presenting, turn), |(is_presenting, turn)| {
        let (turn, options) = (turn.clone(), EventListenerOptions::enable_prevent_default());
        let listener = is_presenting.then(|| {
            EventListener::new_with_options(&document(), "keydown", options, move |event| {
                on_key(event.unchecked_ref(), &turn);
            })
        });
        move || drop(listener)
    });
}

fn on_key(event: &KeyboardEvent, turn: &Callback<isize>) {
    let target = event.target_dyn_into::<Element>();
    let is_free = target.and_then(|target| target.closest(TAKES_KEYS).ok()?).is_none();
    match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
        "PageDown" => turn.emit(1),
        "PageUp" => turn.emit(-1),
        "ArrowRight" | "ArrowDown" if is_free => turn.emit(1),
        "ArrowLeft" | "ArrowUp" if is_free => turn.emit(-1),
        "f" if is_free => toggle_full_screen(),
        _ => return,
    }
    event.prevent_default();
}

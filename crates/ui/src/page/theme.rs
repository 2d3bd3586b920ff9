//! Light or dark. The colours are CSS variables; `static/boot.js` sets the theme before the first paint.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use yew::prelude::*;

use crate::plots::Palette;
use crate::watched::{Watched, use_watch};

thread_local! {
    static CHANGES: Watched<()> = Watched::default();
    static PALETTE: RefCell<Option<Palette>> = RefCell::default();
}

/// Keeps plots in step with the theme for as long as the result is kept.
pub fn follow() -> EventListener {
    EventListener::new(&window(), "chalknet-theme", |_| {
        PALETTE.take();
        CHANGES.with(|changes| changes.change(|()| ()));
    })
}

pub fn toggle() {
    if let Ok(event) = Event::new("chalknet-toggle-theme") {
        let _ = window().dispatch_event(&event);
    }
}

/// The theme's colours, for drawing on a canvas.
#[hook]
pub fn use_palette() -> Palette {
    use_watch(&CHANGES);
    PALETTE.with_borrow_mut(|palette| {
        *palette.get_or_insert_with(|| {
            let style = window().get_computed_style(&document_element()).ok().flatten();
            Palette::from_variables(|name| style.as_ref()?.get_property_value(name).ok())
        })
    })
}

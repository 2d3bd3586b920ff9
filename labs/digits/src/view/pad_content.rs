//! What is on the pad: the link's drawing, a stroke in progress, or a test image.

use std::rc::Rc;

use nn::digits::{Input, Sketch};
use ui::page::route;
use yew::prelude::*;

use super::Settings;
use super::forward::ForwardPass;
use super::networks::Model;

/// What the pad shows in place of the link's drawing.
#[derive(Clone, PartialEq)]
pub enum Overlay {
    /// The drawing with a stroke that is not finished yet.
    Stroke(Sketch),
    TestImage {
        input: Rc<Input>,
        label: u8,
    },
}

#[derive(Clone, PartialEq)]
pub struct PadContent {
    /// The drawing that is in view. It is blank while a test image hides the link's drawing.
    pub sketch: Sketch,
    /// The right answer, if a test image is in view.
    pub test_label: Option<u8>,
    /// `None` for an empty pad.
    pub pass: Option<ForwardPass>,
    pub set_overlay: Callback<Option<Overlay>>,
}

#[hook]
pub fn use_pad_content(settings: &Settings, model: Option<&Model>) -> PadContent {
    let overlay = use_state_eq(|| None);
    let set_overlay = use_callback(overlay.setter(), |shown, overlay| overlay.set(shown));
    use_effect_with((settings.drawing.clone(), route::current().visit), {
        let set_overlay = set_overlay.clone();
        move |_| set_overlay.emit(None)
    });
    let (sketch, image, test_label) = match (*overlay).clone() {
        Some(Overlay::TestImage { input, label }) => (Sketch::default(), Some(input), Some(label)),
        Some(Overlay::Stroke(sketch)) => (sketch, None, None),
        None => (settings.drawing.clone(), None, None),
    };
    let needs = (sketch.clone(), image, settings.preparation, model.cloned());
    let pass = use_memo(needs, |(sketch, image, preparation, model)| {
        let drawn = (!sketch.is_blank()).then(|| sketch.render(*preparation));
        image.as_deref().copied().or(drawn).map(|input| ForwardPass::of(input, model.as_ref()))
    });
    PadContent { sketch, test_label, pass: (*pass).clone(), set_overlay }
}

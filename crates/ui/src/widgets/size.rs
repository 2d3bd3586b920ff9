//! An element's size, as it changes.

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// The width and height in CSS pixels; zero until it has been laid out.
#[hook]
pub fn use_size(node: &NodeRef) -> [f32; 2] {
    let size = use_state_eq(|| [0.0; 2]);
    use_effect_with(node.clone(), {
        let size = size.setter();
        move |node| {
            let watch = node.cast::<Element>().and_then(|element| {
                let measured = element.clone();
                let measure = move || {
                    size.set([measured.client_width() as f32, measured.client_height() as f32])
                };
                let listener = Closure::<dyn Fn()>::new(measure);
                let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok()?;
                observer.observe(&element);
                Some((observer, listener))
            });
            move || watch.iter().for_each(|(observer, _)| observer.disconnect())
        }
    });
    *size
}

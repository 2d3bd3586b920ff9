//! A small matrix as a picture: a digit, a neuron's weights, a word's coordinates.

use linalg::Matrix;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use crate::page::theme::use_palette;
use crate::plots::{Shade, put_pixels};

#[derive(Properties, PartialEq)]
pub struct PixelsProps {
    pub values: Matrix,
    pub shade: Shade,
    /// What it shows, for those who cannot see it.
    pub label: AttrValue,
    #[prop_or_default]
    pub smooth: bool,
    /// It is as wide as its container, unless a class says otherwise.
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Pixels(PixelsProps { values, shade, label, smooth, class }: &PixelsProps) -> Html {
    let (canvas, palette) = (use_node_ref(), use_palette());
    let pixels: Vec<_> = values.values().iter().map(|&value| shade.rgb(value, &palette)).collect();
    use_effect_with((canvas.clone(), values.columns(), pixels), |(canvas, columns, pixels)| {
        canvas.cast::<HtmlCanvasElement>().and_then(|canvas| put_pixels(&canvas, *columns, pixels));
    });
    html! {
        <canvas ref={canvas} class={classes!("pixels", smooth.then_some("smooth"), class.clone())}
            role="img" aria-label={label} />
    }
}

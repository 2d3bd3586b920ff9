//! The pieces that the two diagrams are drawn from.

use yew::prelude::*;

/// How many shades a drawing has. Each shade is one path, so that it keeps up with the pen.
const SHADES: usize = 6;

/// `[x, y, width, height]`
pub type Rectangle = [f32; 4];

fn outline([x, y, width, height]: Rectangle) -> String {
    format!("M{x} {y}h{width}v{height}h-{width}z")
}

/// A rectangle for each value from 0 to 1. The larger the value, the stronger its colour.
pub fn shaded(values: &[f32], place: impl Fn(usize) -> Rectangle, class: &'static str) -> Html {
    let mut paths = vec![String::new(); SHADES + 1];
    for (i, value) in values.iter().enumerate().filter(|(_, value)| **value > 0.0) {
        let shade = (value.min(1.0) * SHADES as f32).ceil() as usize;
        paths[shade] += &outline(place(i));
    }
    let path = |(shade, d): (usize, String)| {
        html! {
            <path {class} {d} opacity={(shade as f32 / SHADES as f32).to_string()} />
        }
    };
    paths.into_iter().enumerate().skip(1).map(path).collect()
}

pub fn frame(rectangle: Rectangle, class: &'static str) -> Html {
    html!(<path {class} d={outline(rectangle)} />)
}

pub fn label(words: impl Into<String>, [x, y]: [f32; 2], class: &'static str) -> Html {
    html!(<text x={x.to_string()} y={y.to_string()} {class}>{words.into()}</text>)
}

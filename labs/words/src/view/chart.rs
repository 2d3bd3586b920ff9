//! What the small maps share: words to press, and a line on how much the map keeps.

use embed::explore::Kept;
use ui::numbers;
use ui::plots::{Axis, Dot, Figure, Ink, Mark, Point};
use ui::widgets::Plot;
use yew::prelude::*;

use super::panel::Panel;
use crate::Chart;

/// Each dot's id is its word's place in the chart.
pub fn dots(chart: &Chart, places: impl IntoIterator<Item = usize>) -> Mark {
    Mark::dots(places.into_iter().map(|place| {
        let word = &chart.words[place];
        let note = chart
            .variance
            .map(|_| format!("{} away from this plane", numbers::fixed(word.height, 2)));
        Dot::labelled(word.at, &word.word).id(place as u32).note(note.unwrap_or_default())
    }))
}

/// It stops just short, so that the dot at its tip does not cover its head.
pub fn arrow(from: Point, to: Point) -> Mark {
    Mark::arrow(from, [0, 1].map(|axis| to[axis] + 0.025 * (from[axis] - to[axis])))
        .ink(Ink::Accent)
}

pub fn principal(title: impl Into<String>) -> Figure {
    Figure::new(title, Axis::new("Direction of the largest spread"), Axis::new("Second direction"))
        .equal()
}

/// A press on a word searches for it. `remark` says how the plane was chosen.
pub fn plot(panel: &Panel, chart: &Chart, figure: Figure, remark: &str) -> Html {
    let words: Vec<String> = chart.words.iter().map(|placed| placed.word.clone()).collect();
    let zoom = format!("{} {}", panel.task.vectors, words.join(" "));
    let search_for = panel.search_for();
    let onpick = Callback::from(move |id: u32| {
        words.get(id as usize).into_iter().for_each(|word| search_for.emit(word.clone()))
    });
    html! {
        <Plot name={panel.id("map")} {figure} {zoom} {onpick} aspect=1.2 tallest=23.0>
            {distortion(panel, chart.kept, chart.variance, remark)}
        </Plot>
    }
}

pub fn distortion(
    panel: &Panel,
    Kept { share, k, .. }: Kept,
    variance: Option<f32>,
    remark: &str,
) -> Html {
    let figure = |name: &str, share: f32| {
        let (id, value) = (panel.id(name), share.to_string());
        html!(<strong data-testid={id} data-value={value}>{numbers::percent(share)}</strong>)
    };
    let nearest =
        if k == 1 { "nearest neighbour".into() } else { format!("{k} nearest neighbours") };
    html! {
        <p class="hint" data-name="distortion">
            {format!("{remark} Among these words, the picture keeps ")}{figure("kept", share)}
            {format!(" of each word’s {nearest}.")}
            if let Some(variance) = variance {
                {" It shows "}{figure("variance", variance)}{" of how their vectors differ."}
            }
        </p>
    }
}

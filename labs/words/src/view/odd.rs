//! Which word does not belong?

use embed::explore::Metric;
use ui::plots::{Axis, Figure, Mark};
use ui::widgets::{Plot, TextField};
use yew::prelude::*;

use super::panel::{PanelProps, chip, measure, use_reply};
use super::{Settings, chart};
use crate::presets::ODD_ONES;
use crate::{Found, Question, Scored};

pub fn inputs(settings: &Settings) -> Html {
    let preset = |&(name, words): &(&'static str, &'static str)| {
        chip(name, settings.odd == words, settings.setter(move |s, _| s.odd = words.into()))
    };
    html! {
        <>
            <TextField name="odd" label="Three words or more" value={settings.odd.clone()}
                help="The page finds the word that is least like the others."
                oninput={settings.slider(|s, words| s.odd = words)} />
            <div class="chips"><span class="hint">{"Try"}</span>{for ODD_ONES.iter().map(preset)}</div>
        </>
    }
}

#[component]
pub fn Odd(PanelProps { panel }: &PanelProps) -> Html {
    let reply = use_reply(panel, Question::Odd(panel.settings.odd.clone()));
    let Some(Found::Odd(means, words)) = reply.found() else { return reply.placeholder(panel) };
    let odd = &means[0].word;
    let map = chart::principal("A flat view of the same words").with_all([
        chart::dots(words, 0..1).class(0).size(6.0).named("Odd one"),
        chart::dots(words, 1..means.len()).class(1).size(4.5).named("The rest"),
    ]);
    html! {
        <div class="columns">
            <Plot name={panel.id("belonging")} figure={bars(means, reply.metric())} aspect=1.2 tallest=23.0>
                <p class="callout">
                    <strong data-testid={panel.id("odd-one")} data-word={odd.clone()} translate="no">{odd}</strong>
                    {" is the least like the others."}
                </p>
            </Plot>
            {chart::plot(panel, words, map, "")}
        </div>
    }
}

fn bars(means: &[Scored], metric: Metric) -> Figure {
    let x = Axis::new(format!("Mean {} to the others", measure(metric).to_lowercase())).with_zero();
    let y = Axis::new("").names(means.iter().map(|mean| &mean.word)).reversed();
    let bars = |rows: std::ops::Range<usize>| {
        Mark::sideways_bars(rows.map(|row| [means[row].value, row as f32]), 0.6)
    };
    let title = match metric {
        Metric::Cosine => "How alike each word is to the others",
        Metric::Euclidean => "How far each word is from the others",
    };
    Figure::new(title, x, y).with_all([
        bars(0..1).class(0).named("Odd one"),
        bars(1..means.len()).class(1).named("The rest"),
    ])
}

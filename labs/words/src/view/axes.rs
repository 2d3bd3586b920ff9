//! Axes that the student defines by pairs of words.

use ui::numbers;
use ui::plots::{Axis, Figure, Mark};
use ui::widgets::Switch;
use yew::prelude::*;

use super::panel::{Panel, PanelProps, chip, use_reply};
use super::{Settings, chart};
use crate::presets::AXES;
use crate::{Axes, Found, Question};

const PREJUDICE: &str = "These vectors were learned from people’s writing, and they repeat its \
    prejudices. A word’s place describes that writing. It says nothing true about any group of people.";

pub fn presets(settings: &Settings) -> Html {
    let preset = |&(name, axes, words): &(&'static str, [&'static str; 2], &'static str)| {
        let choose = settings
            .setter(move |s, _| (s.axes, s.plotted) = (axes.map(String::from), words.into()));
        chip(name, settings.axes == axes && settings.plotted == words, choose)
    };
    html!(<div class="chips"><span class="hint">{"Try"}</span>{for AXES.iter().map(preset)}</div>)
}

#[component]
pub fn OwnAxes(PanelProps { panel }: &PanelProps) -> Html {
    let settings = &panel.settings;
    let reply = use_reply(
        panel,
        Question::Axes { axes: settings.axes.clone(), words: settings.plotted.clone() },
    );
    let Some(Found::Axes(found)) = reply.found() else { return reply.placeholder(panel) };
    let [x, y] = found.ends.each_ref().map(|[low, high]| Axis::new(format!("{low} ← → {high}")));
    let words = chart::dots(&found.chart, 0..found.chart.words.len()).named("Words");
    let figure = Figure::new("Words along your axes", x, y).with_all([
        Mark::vertical(0.0),
        Mark::horizontal(0.0),
        words,
    ]);
    let remark = format!(
        "The axes are drawn at right angles, but the real cosine between them is {}.",
        numbers::fixed(found.cosine, 2)
    );
    html! {
        <div class="words-split reversed">
            {chart::plot(panel, &found.chart, figure, &remark)}
            {extremes(panel, found)}
        </div>
    }
}

fn extremes(panel: &Panel, Axes { ends, extremes, .. }: &Axes) -> Html {
    let settings = &panel.settings;
    let word = |word: &String| {
        let query = word.clone();
        let onclick = panel.search_for().reform(move |_| query.clone());
        html!(<button class="chip" data-testid={panel.id("extreme")} translate="no" {onclick}>{word}</button>)
    };
    html! {
        <section class="card stack words-chips">
            <p class="callout">{PREJUDICE}</p>
            <Switch name={panel.id("extremes")} label="List the words at the ends of each axis"
                value={settings.extremes} onchange={settings.setter(|s, on| s.extremes = on)} />
            <p class="hint">{"They come from the whole vocabulary, and some may be offensive."}</p>
            if settings.extremes {
                for (end, words) in ends.as_flattened().iter().zip(extremes.as_flattened()) {
                    <h2 class="hint">{"Towards "}<span translate="no">{end}</span></h2>
                    <div class="chips">{for words.iter().map(word)}</div>
                }
            }
        </section>
    }
}

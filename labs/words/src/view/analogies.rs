//! Many pairs at once: is there one arrow that they share?

use ui::export::{self, Cell};
use ui::numbers;
use ui::plots::{Axis, Figure};
use ui::widgets::{Format, SaveCsv, Stat};
use yew::prelude::*;

use super::panel::{Panel, PanelProps, chip, use_reply};
use super::{Settings, chart};
use crate::presets::{RELATIONS_THAT_FAIL, RELATIONS_THAT_WORK};
use crate::{Analogies, Chart, Found, Placed, Question, Tab, Trial};

pub fn presets(settings: &Settings) -> Html {
    let preset = |&(name, pairs): &(&'static str, &'static str)| {
        chip(name, settings.pairs == pairs, settings.setter(move |s, _| s.pairs = pairs.into()))
    };
    html! {
        <div class="toolbar">
            for (label, presets) in [("These usually work", RELATIONS_THAT_WORK), ("These fail", RELATIONS_THAT_FAIL)] {
                <div class="chips"><span class="hint">{label}</span>{for presets.iter().map(preset)}</div>
            }
        </div>
    }
}

#[component]
pub fn Offsets(PanelProps { panel }: &PanelProps) -> Html {
    let settings = &panel.settings;
    let reply = use_reply(
        panel,
        Question::Analogies { pairs: settings.pairs.clone(), inputs: settings.inputs },
    );
    let Some(Found::Analogies(found)) = reply.found() else { return reply.placeholder(panel) };
    let remark = "This view makes the mean arrow point right, so any arrows look parallel here. \
                  Trust the numbers.";
    html! {
        <div class="columns">
            {chart::plot(panel, &found.chart, arrows(&found.chart), remark)}
            {trials(panel, found)}
        </div>
    }
}

fn arrows(chart: &Chart) -> Figure {
    let arrow = |[from, to]: &[Placed; 2]| chart::arrow(from.at, to.at).size(1.5).alpha(0.75);
    let ends = |end: usize| chart::dots(chart, (end..chart.words.len()).step_by(2)).class(end);
    let (x, y) = (Axis::new("Along the mean arrow"), Axis::new("Where the pairs differ most"));
    Figure::new("One arrow for each pair", x, y)
        .equal()
        .with_all(chart.words.as_chunks().0.iter().map(arrow))
        .with_all([ends(0).named("First word"), ends(1).named("Second word")])
}

fn trials(panel: &Panel, Analogies { trials, agreement, .. }: &Analogies) -> Html {
    let right =
        trials.iter().filter(|trial| trial.rank == Some(1)).count() as f64 / trials.len() as f64;
    let saved = trials.clone();
    let rows = move |()| {
        let headings = ["a", "b", "c", "Expected", "Answer", "Rank of expected"];
        export::table(headings, saved.iter().map(cells))
    };
    html! {
        <section class="card stack" data-name="trials">
            <div class="card-head">
                <h2>{"Each pair, with the arrow of the pair before it"}</h2>
                <SaveCsv title="Analogies" {rows} />
            </div>
            <div class="stats">
                <Stat name={panel.id("right")} label="Right answers" format={Format::PERCENT} value={Some(right)} />
                <Stat name={panel.id("agreement")} label="Mean cosine between arrows" format={Format::DECIMALS}
                    value={agreement.map(f64::from)} />
            </div>
            <div class="scroll">
                <table class="data words-trials">
                    <thead><tr>
                        <th scope="col">{"Question"}</th><th scope="col">{"Answer"}</th>
                        <th scope="col">{"Expected"}</th><th scope="col" class="number">{"Its place"}</th>
                    </tr></thead>
                    <tbody translate="no">{for trials.iter().map(|trial| row(panel, trial))}</tbody>
                </table>
            </div>
        </section>
    }
}

fn cells(Trial { words, answer, rank }: &Trial) -> [Cell; 6] {
    let [a, b, c, d] = words.clone().map(Cell::from);
    let rank = rank.map_or(f32::NAN, |rank| rank as f32);
    [a, b, c, d, answer.clone().unwrap_or_default().into(), rank.into()]
}

fn row(panel: &Panel, Trial { words: [a, b, c, d], answer, rank }: &Trial) -> Html {
    let query = format!("{c} - {a} + {b} = {d}");
    let onclick = panel
        .settings
        .setter(move |s, _| (s.query, s.tab, s.as_test) = (query.clone(), Tab::Near, false));
    html! {
        <tr data-testid={panel.id("trial")} data-word={answer.clone()} data-value={rank.map(|rank| rank.to_string())}>
            <th scope="row"><button class="words-link" {onclick}>{format!("{c} − {a} + {b}")}</button></th>
            <td class={if *rank == Some(1) { "right" } else { "wrong" }}>{answer.clone()}</td>
            <td>{d}</td>
            <td class="number">{rank.map_or("–".into(), numbers::whole)}</td>
        </tr>
    }
}

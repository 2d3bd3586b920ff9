//! Which pixels speak for a class, and which against.

use nn::digits::{Evidence, Input, SIDE};
use ui::page::Linked;
use ui::plots::{Axis, Figure, Heat, Ink, Mark, Shade, contour};
use ui::widgets::{Format, Plot, Stat};
use yew::prelude::*;

use super::model::{Model, Reading, square};
use crate::DigitsSettings;

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub settings: Linked<DigitsSettings>,
    pub model: Option<Model>,
    pub reading: Option<Reading>,
}

#[component]
pub fn Panel(PanelProps { settings, model, reading }: &PanelProps) -> Html {
    let (Some(model), Some(reading)) = (model, reading) else {
        return html!(<p class="empty">{"Draw a digit, or pick one of the mistakes, to see which pixels decide the answer."}</p>);
    };
    let class =
        settings.about.filter(|&class| class < model.classes).or(reading.guess()).unwrap_or(0);
    let (name, evidence) =
        (settings.names.of(class), Evidence::of(&model.network, &reading.input, class));
    let chip = |about: Option<usize>| {
        let text = about.map_or("Its guess".into(), |class| settings.names.of(class));
        html! {
            <button class="chip" data-testid="about" aria-pressed={(about == settings.about).to_string()}
                onclick={settings.setter(move |s, _| s.about = about)}>{text}</button>
        }
    };
    let sum = |sign: f32| {
        Some(f64::from(evidence.credit.iter().filter(|&credit| credit * sign > 0.0).sum::<f32>()))
    };
    let terms = [
        ("blank-odds", "Blank paper", Some(evidence.blank_log_odds.into())),
        ("for", "Ink for", sum(1.0)),
        ("against", "Ink against", sum(-1.0)),
        ("log-odds", "Log-odds", Some(evidence.log_odds.into())),
    ];
    html! {
        <>
            <div class="card toolbar">
                <div class="chips" role="group" aria-label="The class to explain">
                    {for [None].into_iter().chain((0..model.classes).map(Some)).map(chip)}
                </div>
                <div class="stats">for (name, label, value) in terms { <Stat {name} {label} {value} format={Format::DECIMALS} /> }</div>
            </div>
            <div class="columns">
                <Plot name="credit" aspect=1.0 tallest=20.0 figure={map(format!("Ink that speaks for and against {name}"), &evidence.credit, &reading.input)}>
                    <p class="hint">{"Blue is for, orange against. With blank paper’s, these add up to about the log-odds."}</p>
                </Plot>
                <Plot name="slope" aspect=1.0 tallest=20.0 figure={map(format!("Where more ink would help {name}"), &evidence.slope, &reading.input)}>
                    <p class="hint">{"Draw on the blue, and see whether the probability rises."}</p>
                </Plot>
            </div>
        </>
    }
}

/// The values, under the outline of the drawing.
fn map(title: String, values: &Input, input: &Input) -> Figure {
    let reach = values.iter().fold(1e-6, |most: f32, value| value.abs().max(most));
    let edges = [0.0, SIDE as f32];
    let heat = |values: &Input| Heat {
        values: square(values),
        x: edges,
        y: edges,
        shade: Shade::Signed(-reach, reach),
        smooth: false,
    };
    let axis = |label| Axis::new(label).range(edges[0], edges[1]);
    Figure::new(title, axis("Pixels across"), axis("Pixels up"))
        .equal()
        .with(Mark::heat(heat(values)).named("Log-odds"))
        .with(Mark::paths(contour(&heat(input), 0.5)).ink(Ink::Text).named("The drawing"))
}

//! The Evidence tab: which pixels make a class more probable, and which make it less probable.

use nn::digits::{Evidence, Input, SIDE};
use ui::plots::{Axis, Figure, Heat, Ink, Mark, Shade, contour};
use ui::widgets::{Format, Plot, Stat};
use yew::prelude::*;

use super::forward::{largest, square};
use super::{PanelProps, Settings};

#[component]
pub fn Panel(PanelProps { settings, networks, pad, .. }: &PanelProps) -> Html {
    let (Some(model), Some(pass)) = (&networks.model, &pad.pass) else {
        return html!(<p class="empty">{"Draw a digit, or pick a mistake, to see which pixels decide the answer."}</p>);
    };
    let class = settings.about.filter(|&class| class < model.classes).or(pass.guess()).unwrap_or(0);
    let (name, evidence) =
        (settings.names.of(class), Evidence::of(&model.network, &pass.input, class));
    let credit = map(format!("Ink for and against {name}"), &evidence.credit, &pass.input);
    let slope = map(format!("Where more ink would help {name}"), &evidence.slope, &pass.input);
    html! {
        <>
            <div class="card toolbar">{class_chips(settings, model.classes)}{totals(&evidence)}</div>
            <div class="columns">
                <Plot name="credit" aspect=1.0 tallest=20.0 figure={credit}>
                    <p class="hint">{"Blue is for, orange against. With blank paper, they add up to the log-odds."}</p>
                </Plot>
                <Plot name="slope" aspect=1.0 tallest=20.0 figure={slope}>
                    <p class="hint">{"Draw on the blue, and see whether the probability rises."}</p>
                </Plot>
            </div>
        </>
    }
}

fn class_chips(settings: &Settings, classes: usize) -> Html {
    let chip = |about: Option<usize>| {
        let text = about.map_or("Its guess".into(), |class| settings.names.of(class));
        html! {
            <button class="chip" data-testid="about" aria-pressed={(about == settings.about).to_string()}
                onclick={settings.setter(move |s, _| s.about = about)}>{text}</button>
        }
    };
    html! {
        <div class="chips" role="group" aria-label="The class to explain">
            {for [None].into_iter().chain((0..classes).map(Some)).map(chip)}
        </div>
    }
}

fn totals(evidence: &Evidence) -> Html {
    let sum = |sign: f32| evidence.credit.iter().filter(|&credit| credit * sign > 0.0).sum();
    let terms: [(_, _, f32); 4] = [
        ("blank-odds", "Blank paper", evidence.blank_log_odds),
        ("for", "Ink for", sum(1.0)),
        ("against", "Ink against", sum(-1.0)),
        ("log-odds", "Log-odds", evidence.log_odds),
    ];
    html! {
        <div class="stats">
            for (name, label, value) in terms {
                <Stat {name} {label} value={f64::from(value)} format={Format::DECIMALS} />
            }
        </div>
    }
}

/// The values, under the outline of the drawing.
fn map(title: String, values: &Input, input: &Input) -> Figure {
    let reach = largest(values);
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

//! Logistic regression under penalties from weak to strong.

use ui::export::Cell;
use ui::job::Job;
use ui::numbers;
use ui::plots::{Axis, Dot, Figure, Ink, Mark};
use ui::widgets::{Format, Plot, SaveCsv, Stat, Transport, Veil};
use yew::prelude::*;

use super::Settings;
use super::classify::DownloadSize;
use super::tables::headings;
use crate::{Model, Path, PathStop, PathTask, Tab};

#[derive(Properties, PartialEq)]
pub struct PenaltiesProps {
    pub settings: Settings,
    pub job: Job<PathTask>,
    pub veil: Veil,
}

#[component]
pub fn Penalties(PenaltiesProps { settings, job, veil }: &PenaltiesProps) -> Html {
    let snapshot = job.snapshot();
    let path = snapshot.as_deref().filter(|path| !path.stops.is_empty());
    // Of equals, the first has the stronger penalty, and so the simpler model.
    let best = path.and_then(|path| {
        path.stops.iter().reduce(|a, b| if b.validation > a.validation { b } else { a })
    });
    html! {
        <>
            <div class="toolbar">
                <Transport controls={job.controls()} verb="Try every λ" />
                {best_stop(settings, best, job.is_stale())}
            </div>
            if let Some(path) = path {
                if job.is_stale() {
                    <p class="hint"><strong class="outdated">{"The settings have changed since this run."}</strong></p>
                }
                <div class="columns">
                    <Plot name="path" figure={weights(path, veil)} aspect=1.2 />
                    <div class="stack">
                        <Plot name="path-accuracies" figure={accuracies(path)} aspect=3.0 />
                        <Plot name="path-nonzero" figure={nonzero(path)} aspect=3.0 />
                    </div>
                </div>
                {table(path)}
            } else {
                <p class="empty" data-name="path-accuracies">
                    {"This trains logistic regression about a dozen times, each time with a weaker penalty. It \
                      scores each model on a tenth of the training texts that is kept aside, never on the test texts."}
                    <DownloadSize />
                </p>
            }
        </>
    }
}

fn best_stop(settings: &Settings, best: Option<&PathStop>, is_stale: bool) -> Html {
    let adopt = |strength: f32| {
        settings.setter(move |s, _| {
            (s.tab, s.recipe.model, s.recipe.strength) =
                (Tab::Classify, Model::Logistic, Some(strength));
        })
    };
    html! {
        <div class="stats">
            <Stat name="best-strength" label="Best λ" value={best.map(|stop| stop.strength.into())} />
            <Stat name="best-validation" label="Its validation accuracy" format={Format::PERCENT}
                value={best.map(|stop| stop.validation.into())} />
            if let Some(best) = best.filter(|_| !is_stale) {
                <button data-testid="adopt" onclick={adopt(best.strength)}>{"Use this λ"}</button>
            }
        </div>
    }
}

/// The axis of λ, from strong to weak. It goes on past the weakest by a factor of `margin`.
fn strength(path: &Path, margin: f32) -> Axis {
    let [strongest, weakest] =
        [path.stops.first(), path.stops.last()].map(|stop| stop.map_or(1.0, |stop| stop.strength));
    Axis::new("The penalty λ, from strong to weak").log().range(1.2 * strongest, weakest / margin)
}

fn along(path: &Path, read: impl Fn(&PathStop) -> f32) -> Mark {
    Mark::line(path.stops.iter().rev().map(|stop| [stop.strength, read(stop)]))
}

fn weights(path: &Path, veil: &Veil) -> Figure {
    // The names go in a margin on the right, clear of the lines.
    let mut figure = Figure::new(
        "The weights of some informative terms",
        strength(path, 20.0),
        Axis::new("Weight").with_zero(),
    );
    let Some(weakest) = path.stops.last() else { return figure };
    // A name with no room in the margin would be written over the lines, so it waits for a hover.
    let spacing = weakest.weights.iter().fold(0.0, |most, weight| weight.abs().max(most)) / 9.0;
    let mut named: Vec<f32> = Vec::new();
    for (i, (term, &weight)) in path.terms.iter().zip(&weakest.weights).enumerate() {
        let class = usize::from(weight >= 0.0);
        let (end, term) = ([weakest.strength, weight], veil.over(term));
        let has_room = named.iter().all(|other| (other - weight).abs() > spacing);
        named.extend(has_room.then_some(weight));
        let dot = if has_room { Dot::labelled(end, term) } else { Dot::from(end).note(term) };
        figure = figure.with_all([
            along(path, |stop| stop.weights[i]).class(class).size(1.5).alpha(0.8),
            Mark::dots([dot])
                .class(class)
                .size(3.0)
                .named(["A negative weight", "A positive weight"][class]),
        ]);
    }
    figure
}

fn accuracies(path: &Path) -> Figure {
    Figure::new("Accuracy", strength(path, 1.2), Axis::new("Accuracy").percent().including(1.0))
        .with_all([
            along(path, |stop| stop.training).training().named("Training"),
            along(path, |stop| stop.validation).held_out().named("Validation"),
        ])
}

fn nonzero(path: &Path) -> Figure {
    let axis = Axis::new("Weights").whole().with_zero().including(path.features as f32);
    Figure::new("Weights that are not 0", strength(path, 1.2), axis)
        .with(along(path, |stop| stop.nonzero as f32).ink(Ink::Text).named("Not 0"))
}

fn table(path: &Path) -> Html {
    let names =
        ["λ", "Training accuracy", "Validation accuracy", "Non-zero weights", "Length of w"];
    let cells = |s: &PathStop| {
        [s.strength, s.training, s.validation, s.nonzero as f32, s.length]
            .map(Cell::Number)
            .to_vec()
    };
    let csv: Vec<_> =
        [names.map(Cell::from).to_vec()].into_iter().chain(path.stops.iter().map(cells)).collect();
    let row = |stop: &PathStop| {
        let &PathStop { strength, training, validation, nonzero, length, .. } = stop;
        let texts = [
            numbers::short(strength),
            numbers::percent(training),
            numbers::percent(validation),
            numbers::whole(nonzero),
            numbers::short(length),
        ];
        html! {
            <tr data-testid="stop" data-strength={strength.to_string()} data-training={training.to_string()}
                data-validation={validation.to_string()} data-nonzero={nonzero.to_string()}
                data-length={length.to_string()}>
                for text in texts { <td class="number">{text}</td> }
            </tr>
        }
    };
    html! {
        <div class="card">
            <div class="card-head">
                <h2>{"Every model"}</h2>
                <SaveCsv title="Penalties" rows={move |()| csv.clone()} />
            </div>
            <div class="scroll" tabindex="0" role="group" aria-label="Every model">
                <table class="data">{headings(names, 0)}<tbody>{for path.stops.iter().map(row)}</tbody></table>
            </div>
        </div>
    }
}

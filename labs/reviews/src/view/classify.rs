//! The first tab: train a model, type a review, and see what the model has learned.

use embed::sentiment::{Detail, Learning, Report, Shape};
use runtime::{Choice, State, link};
use ui::export::Cell;
use ui::job::Job;
use ui::numbers;
use ui::page::route;
use ui::widgets::{
    Fold, Format, Plot, SaveClassifier, SaveCsv, SaveVectors, Stat, Table, Transport, Veil,
};
use yew::prelude::*;

use super::jury::Jury;
use super::verdicts::Verdicts;
use super::{Settings, figures};
use crate::{Recipe, TrainTask};

#[derive(Properties, PartialEq)]
pub struct ClassifyProps {
    pub settings: Settings,
    pub jury: Jury,
    pub run: Job<TrainTask>,
}

#[component]
pub fn Classify(ClassifyProps { settings, jury, run }: &ClassifyProps) -> Html {
    let recipe = &settings.recipe;
    let is_training = run.shown_task().is_some_and(|task| task.0.model == recipe.model)
        && (matches!(run.state(), State::Running | State::Paused) || jury.is_stale);
    let snapshot = run.snapshot().filter(|_| is_training);
    let report = jury.report(recipe.model);
    let (kept, coverage, nonzero) = match report.map(|report| &report.detail) {
        Some(Detail::Embedding { learning, coverage }) => (Some(learning), Some(*coverage), None),
        Some(Detail::Linear { nonzero, .. }) => (None, None, Some(*nonzero)),
        None => (None, None, None),
    };
    let live = snapshot.as_deref().and_then(Option::as_ref);
    let learning = live.or(kept);
    let parameters = (learning.map(|learning| learning.shape.parameters()))
        .or(report.map(|report| report.detail.parameters()));
    let accuracy = report.filter(|_| !is_training).map(|report| report.tested.accuracy());
    let classes = report.map_or(["one class".into(), "the other".into()], |r| r.classes.clone());
    let count = |count: Option<usize>| count.map(|count| count as f64);
    html! {
        <>
            <div class="toolbar">
                <div class="row">
                    <Transport controls={run.controls()} />
                    <SaveClassifier title={recipe.model.label()} id={jury.seats[recipe.model as usize].clone().filter(|_| !is_training)} />
                </div>
                <div class="stats">
                    <Stat name="test-accuracy" label="Test accuracy" format={Format::PERCENT} value={accuracy} />
                    <Stat name="parameters" label="Parameters" format={Format::WHOLE} value={count(parameters)} />
                    if let Some(learning) = learning {
                        <Stat name="trainable" label="Trainable" format={Format::WHOLE} value={count(Some(learning.shape.trainable()))} />
                        <Stat name="coverage" label="Words covered" format={Format::PERCENT} value={coverage.filter(|_| !is_training).map(f64::from)} />
                    } else {
                        <Stat name="nonzero" label="Non-zero weights" format={Format::WHOLE} value={count(nonzero)} />
                    }
                </div>
            </div>
            {caption(recipe, report, is_training)}
            <div class="columns">
                <Verdicts settings={settings.clone()} jury={jury.clone()} />
                if let Some(learning) = learning {
                    <div class="stack">
                        <Plot name="losses" figure={figures::losses(learning)} aspect=3.1 />
                        <Plot name="accuracies" figure={figures::accuracies(learning)} aspect=3.1 />
                    </div>
                } else if let Some(Detail::Linear { strongest, .. }) = report.map(|report| &report.detail) {
                    <Plot name="weights" figure={figures::weights(strongest, &classes, &jury.veil)} aspect=1.35 />
                } else if jury.is_seated() {
                    <p class="empty">{"Press Train, and what the model learns will be drawn here."}</p>
                }
            </div>
            if let Some(learning) = learning {
                {embedding(learning, &classes, &jury.veil, jury.vectors.clone().filter(|_| live.is_none()))}
            } else if let Some(Detail::Linear { strongest, .. }) = report.map(|report| &report.detail) {
                <Fold name="all-weights" label="The strongest weights, as tables" lazy=true>
                    <div class="columns">{for [0, 1].map(|y| weights(&strongest[y], &classes[y], &jury.veil))}</div>
                </Fold>
            }
        </>
    }
}

/// Says which classifier is on show, and whether it is the one that the settings describe.
pub fn caption(recipe: &Recipe, report: Option<&Report>, is_training: bool) -> Html {
    let model = recipe.model.label();
    let is_outdated = report.is_some_and(|report| report.method != recipe.method());
    let text = match report {
        _ if is_training => "Training. The test, and the new verdicts, come at the end.".to_owned(),
        Some(Report { texts, method, .. }) => {
            format!("{model} from {} texts: {method}.", numbers::whole(*texts))
        }
        None => format!("{model}: {}.", recipe.method()),
    };
    html! {
        <p class="hint" data-testid="method" data-outdated={is_outdated.to_string()}>
            if is_outdated && !is_training {
                <strong class="outdated">{"Not yet trained with your settings."}</strong>{" On show: "}
            }
            {numbers::in_phrase(&text)}
        </p>
    }
}

fn weights(terms: &[(String, f32)], class: &str, veil: &Veil) -> Html {
    let body =
        terms.iter().map(|(term, weight)| vec![veil.over(term).into(), Cell::Number(*weight)]);
    let rows: Vec<_> = [vec!["Term".into(), "Weight".into()]].into_iter().chain(body).collect();
    html!(<div class="card"><Table title={format!("Towards {class}")} {rows} most=25 /></div>)
}

fn embedding(
    learning: &Learning,
    classes: &[String; 2],
    veil: &Veil,
    vectors: Option<String>,
) -> Html {
    let figure = figures::map(learning, classes, veil);
    let (kept, last) = (&learning.curve[learning.kept], learning.curve.last());
    let last = last.unwrap_or(kept);
    let stat = |name: &'static str, label: &'static str, format, value: f32| html!(<Stat {name} {label} {format} value={Some(f64::from(value))} />);
    html! {
        <div class="columns">
            <Plot name="map" {figure} aspect=1.25 zoom="map">
                if let Some(id) = vectors {
                    <div class="row">
                        <a class="button" data-testid="open-vectors" href={route::href("words", &format!("vectors={}", link::escape(&id)))}>
                            {"Explore these vectors"}
                        </a>
                        <SaveVectors {id} />
                    </div>
                }
            </Plot>
            <div class="stack">
                {layers(learning.shape)}
                <div class="card stack">
                    <h2>{"At the last checkpoint"}</h2>
                    <div class="stats">
                        {stat("training-accuracy", "Training accuracy", Format::PERCENT, last.training.accuracy)}
                        {stat("validation-accuracy", "Validation accuracy", Format::PERCENT, last.validation.accuracy)}
                        {stat("validation-loss", "Validation loss", Format::DECIMALS, last.validation.loss)}
                    </div>
                    <h2>{"The weights that are kept"}</h2>
                    <div class="stats">
                        <Stat name="kept-epoch" label="From epoch" value={Some(f64::from(kept.epoch))} />
                        {stat("kept-accuracy", "Validation accuracy", Format::PERCENT, kept.validation.accuracy)}
                        {stat("kept-loss", "Validation loss", Format::DECIMALS, kept.validation.loss)}
                    </div>
                </div>
            </div>
        </div>
    }
}

/// The table of parameters.
fn layers(shape: Shape) -> Html {
    let Shape { dimensions: e, hidden: h, .. } = shape;
    let names = [
        (
            if shape.frozen { "Embedding (frozen)" } else { "Embedding" },
            format!("{} × {e}", numbers::whole(shape.words)),
        ),
        ("Mean over the words", "none".to_owned()),
        ("Hidden layer", format!("{e} × {h} + {h}")),
        ("Bernoulli output", format!("{h} + 1")),
    ];
    let rows: Vec<_> = names.into_iter().zip(shape.layers()).collect();
    let cells = rows
        .iter()
        .map(|((name, sum), n)| vec![(*name).into(), sum.as_str().into(), Cell::Number(*n as f32)]);
    let headings = ["Layer", "Weights and biases", "Parameters"];
    let csv: Vec<Vec<Cell>> =
        [headings.map(Cell::from).to_vec()].into_iter().chain(cells).collect();
    html! {
        <div class="card">
            <div class="card-head"><h2>{"Where the parameters are"}</h2><SaveCsv title="Parameters" rows={move |()| csv.clone()} /></div>
            <table class="data">
                <thead><tr><th scope="col">{headings[0]}</th><th scope="col">{headings[1]}</th><th scope="col" class="number">{headings[2]}</th></tr></thead>
                <tbody>
                    for ((name, sum), n) in rows {
                        <tr><td>{name}</td><td>{sum}</td><td class="number" data-testid="layer" data-value={n.to_string()}>{numbers::whole(n)}</td></tr>
                    }
                    <tr><th scope="row" colspan="2">{"In all"}</th><td class="number"><strong>{numbers::whole(shape.parameters())}</strong></td></tr>
                </tbody>
            </table>
        </div>
    }
}

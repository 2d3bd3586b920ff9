//! The last tab: the linear model and the hidden layer, on a student's own table.

use std::rc::Rc;

use linalg::Matrix;
use nn::{Network, Scaling};
use runtime::Artefact;
use runtime::files::{FileKind, Limits};
use ui::job::{Launch, use_job, use_pace};
use ui::numbers;
use ui::plots::{Axis, Figure, Ink, Mark};
use ui::widgets::{FileDrop, Format, Neuron, Plot, SaveNetwork, Stat, Transport, Wiring};
use yew::prelude::*;

use super::INKS;
use super::compare::unit_name;
use super::controls::{ControlsProps, network_controls};
use crate::{MAX_FEATURES, MAX_ROWS, MIN_ROWS, TableSnapshot};

/// Each model's test id, title and ink.
const MODELS: [(&str, &str, Ink); 2] =
    [("raw", "Linear, on your columns", INKS[0]), ("learned", "With a hidden layer", INKS[2])];
const LIMITS: Limits = Limits {
    rows: MIN_ROWS..=MAX_ROWS,
    columns: 0..=MAX_FEATURES,
    classes: 2..=usize::MAX,
    ..Limits::NONE
};
const PIXELS_PER_UNIT: f32 = 16.0;
const LONGEST_NAME: usize = 16;

#[component]
pub fn Own(ControlsProps { settings }: &ControlsProps) -> Html {
    let onload = settings.setter(|s, table: Artefact| s.table = table.id);
    html! {
        <div class="bench">
            <div class="stage">
                if settings.table.is_empty() {
                    <p class="empty">
                        {"Does your data need a hidden layer? Load a table with a row for each example. Its \
                          columns can hold numbers or categories. One of them is the amount or class to predict."}
                    </p>
                } else {
                    <Models settings={settings.clone()} />
                }
            </div>
            <div class="controls">
                <FileDrop kind={FileKind::Points} limits={LIMITS} {onload} />
                {network_controls(settings, Html::default())}
                <p class="hint">
                    {"To make a feature by hand, add a column in your spreadsheet, such as one column divided by \
                      another. Does the linear model get better?"}
                </p>
            </div>
        </div>
    }
}

#[component]
fn Models(ControlsProps { settings }: &ControlsProps) -> Html {
    let job = use_job(settings.table_task(), Launch::Prepared);
    use_pace(&job, settings.speed);
    let shown =
        job.snapshot().zip(job.shown_task()).filter(|_| job.state() != runtime::State::Failed);
    let Some((snapshot, task)) = shown else {
        return html!(<p class="empty">{"The two models will appear here."}</p>);
    };
    let [training, test] = snapshot.rows.map(numbers::whole);
    let describe = |(name, Scaling { mean, deviation }): &(String, Scaling)| {
        let (mean, deviation) = (*mean as f32, *deviation as f32);
        format!("({name} - {mean}) / {deviation}")
    };
    let inputs = snapshot.features.iter().map(describe).collect::<Vec<_>>().join(", ");
    html! {
        <>
            <div class="toolbar">
                <div class="row">
                    <Transport controls={job.controls()} step="One round" />
                    <SaveNetwork title="Table network" network={Rc::new(in_the_labels_units(&snapshot))} {inputs} />
                </div>
                <p class="hint">
                    {format!("{training} rows to learn from, and {test} to test on. All columns get the same scale.")}
                </p>
            </div>
            <div class="columns models">{card(&snapshot, 0)}{card(&snapshot, 1)}</div>
            <Plot name="fits" figure={fits(&snapshot, task.rounds)} aspect=3.0 tallest=14.0 />
        </>
    }
}

/// The same network, with the label's scaling undone in its last layer.
fn in_the_labels_units(snapshot: &TableSnapshot) -> Network {
    let (mut network, scaling) = (snapshot.network.clone(), snapshot.label.1);
    if let Some(last) = network.layers.last_mut() {
        last.weights.values_mut().iter_mut().for_each(|weight| *weight *= scaling.deviation as f32);
        last.biases[0] = scaling.undo(last.biases[0]);
    }
    network
}

/// The name of what `ModelResult::fit` measures, and how to write it.
fn measure(snapshot: &TableSnapshot) -> (&'static str, Format) {
    if snapshot.classes.len() > 2 {
        ("accuracy", Format::PERCENT)
    } else {
        ("R²", Format::DECIMALS)
    }
}

fn card(snapshot: &TableSnapshot, model: usize) -> Html {
    let ((key, ..), result) = (MODELS[model], &snapshot.showings[model]);
    let figure =
        if snapshot.classes.len() > 2 { by_class(snapshot, model) } else { dots(snapshot, model) };
    let stat = |name: &str, label: String, format, value: f32| {
        html! {
            <Stat name={format!("{key}-{name}")} {label} {format} value={f64::from(value)} />
        }
    };
    let (measure, format) = measure(snapshot);
    html! {
        <Plot name={key} {figure} aspect=1.8 tallest=14.0>
            <div class="stats">
                if let (Some(accuracy), 2) = (result.accuracy, snapshot.classes.len()) {
                    {stat("accuracy", "Test accuracy".into(), Format::PERCENT, accuracy)}
                }
                {stat("test", format!("Test {measure}"), format, result.fit[1])}
                {stat("training", format!("Training {measure}"), format, result.fit[0])}
            </div>
            <div translate="no">{diagram(snapshot, model)}</div>
        </Plot>
    }
}

fn dots(snapshot: &TableSnapshot, model: usize) -> Figure {
    let ((_, title, ink), dots) = (MODELS[model], &snapshot.showings[model].dots);
    let labels = || dots.iter().map(|dot| dot[0]);
    let ends = [labels().fold(f32::MAX, f32::min), labels().fold(f32::MIN, f32::max)];
    Figure::new(title, Axis::new(&snapshot.label.0), Axis::new("Predicted"))
        .with(Mark::paths([ends.map(|end| [end; 2]).to_vec()]).faint())
        .with(Mark::dots(dots.iter().copied()).ink(ink).size(2.4).alpha(0.6))
}

fn by_class(snapshot: &TableSnapshot, model: usize) -> Figure {
    let ((_, title, ink), counts) = (MODELS[model], &snapshot.showings[model].by_class);
    let bars = |which: usize| {
        let ends = counts.iter().enumerate().map(|(class, it)| [it[which] as f32, class as f32]);
        Mark::sideways_bars(ends, 0.7)
    };
    let classes =
        Axis::new(&snapshot.label.0).names(snapshot.classes.iter().map(|it| short(it))).reversed();
    Figure::new(title, Axis::new("Test rows").whole().with_zero(), classes)
        .with(bars(1).ink(Ink::Grid).named("All"))
        .with(bars(0).ink(ink).named("Predicted right"))
}

/// Keeps both ends, since the columns of one category differ only at the end.
fn short(name: &str) -> String {
    let (letters, half): (Vec<char>, _) = (name.chars().collect(), LONGEST_NAME / 2);
    if letters.len() <= LONGEST_NAME {
        return name.to_owned();
    }
    letters[..half - 1].iter().chain(&['…']).chain(&letters[letters.len() - half..]).collect()
}

fn diagram(snapshot: &TableSnapshot, model: usize) -> Html {
    let inputs: Vec<_> =
        snapshot.features.iter().map(|(name, _)| Neuron::named(short(name))).collect();
    let outputs: Vec<_> = match &snapshot.classes[..] {
        classes @ [_, _, _, ..] => classes.iter().map(|name| Neuron::named(short(name))).collect(),
        _ => vec![Neuron::named("ŷ")],
    };
    let height = (PIXELS_PER_UNIT * inputs.len().max(outputs.len()) as f32).max(160.0);
    let mut weights =
        vec![Matrix::new(inputs.len(), outputs.len(), snapshot.linear_weights.clone())];
    let mut columns = vec![inputs, outputs];
    if model == 1 {
        let units = 0..snapshot.network.layers[0].units();
        columns.insert(1, units.map(|unit| Neuron::named(unit_name(unit))).collect());
        weights = snapshot.network.layers.iter().map(|layer| layer.weights.clone()).collect();
    }
    html!(<Wiring label={format!("{}: the weights", MODELS[model].1)} {columns} {weights} width=360.0 {height} />)
}

fn fits(snapshot: &TableSnapshot, rounds: u32) -> Figure {
    let rounds = rounds as f32;
    let curve = |set: usize| {
        Mark::line(snapshot.fits.entries().iter().map(|(round, fit)| [*round as f32, fit[set]]))
    };
    let [(_, linear, grey), (_, learned, ink)] = MODELS;
    let level = Mark::line([0.0, rounds].map(|round| [round, snapshot.showings[0].fit[1]]));
    let x = Axis::new("Round").whole().range(0.0, rounds);
    let y = Axis::new(format!("Test {}", measure(snapshot).0)).range(0.0, 1.0);
    Figure::new("The hidden layer as it learns", x, y).with_all([
        level.ink(grey).size(1.2).named(linear),
        curve(1).ink(ink).size(2.5).named(learned),
        curve(0).ink(ink).faint().named("The same, on the training set"),
    ])
}

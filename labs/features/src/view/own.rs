//! The last tab: the linear model and the hidden layer, on a student's own table.

use std::rc::Rc;

use linalg::Matrix;
use nn::{Network, Scaling};
use runtime::Artefact;
use runtime::files::FileKind;
use ui::job::{Launch, use_job, use_pace};
use ui::numbers;
use ui::page::Linked;
use ui::plots::{Axis, Figure, Ink, Mark};
use ui::widgets::{FileDrop, Format, Neuron, Plot, SaveNetwork, Stat, Transport, Wiring};
use yew::prelude::*;

use super::INKS;
use super::compare::unit_name;
use super::controls::{ControlsProps, network_controls};
use crate::{FeaturesSettings, TableSnapshot};

/// Each model's test id, title and ink.
const MODELS: [(&str, &str, Ink); 2] =
    [("raw", "Linear, on your columns", INKS[0]), ("learned", "With a hidden layer", INKS[2])];
const PIXELS_AN_INPUT: f32 = 16.0;
const LONGEST_NAME: usize = 16;

#[component]
pub fn Own(ControlsProps { settings }: &ControlsProps) -> Html {
    let onload = settings.setter(|s, table: Artefact| s.table = table.id);
    html! {
        <div class="bench">
            <div class="stage">
                if settings.table.is_empty() {
                    <p class="empty">{"Does your data need a hidden layer? Load a table with a row for each example, columns of numbers, and a column to predict."}</p>
                } else {
                    <Models settings={settings.clone()} />
                }
            </div>
            <div class="controls">
                <FileDrop kind={FileKind::Points} {onload} />
                {network_controls(settings, Html::default())}
                <p class="hint">{"To engineer a feature, add a column in your spreadsheet, such as one column over another. Can the linear model catch up?"}</p>
            </div>
        </div>
    }
}

#[component]
fn Models(ControlsProps { settings }: &ControlsProps) -> Html {
    let job = use_job(settings.table_task(), Launch::Prepared);
    use_pace(&job, settings.speed);
    let Some(now) = job.snapshot().filter(|_| job.state() != runtime::State::Failed) else {
        return html!(<p class="empty">{"The two models will appear here."}</p>);
    };
    let [training, test] = now.rows.map(numbers::whole);
    let describe = |(name, Scaling { mean, deviation }): &(String, Scaling)| {
        let (mean, deviation) = (*mean as f32, *deviation as f32);
        format!("({name} - {mean}) / {deviation}")
    };
    let inputs = now.features.iter().map(describe).collect::<Vec<_>>().join(", ");
    html! {
        <>
            <div class="toolbar">
                <div class="row">
                    <Transport controls={job.controls()} step="One round" />
                    <SaveNetwork title="Table network" network={Rc::new(in_the_labels_units(&now))} {inputs} />
                </div>
                <p class="hint">{format!("{training} rows to learn from, and {test} to test on. Every column is standardised.")}</p>
            </div>
            <div class="columns models">{card(&now, 0)}{card(&now, 1)}</div>
            <Plot name="fits" figure={fits(&now, settings)} aspect=3.0 tallest=14.0 />
        </>
    }
}

/// The same network, with the label's scaling undone in its last layer.
fn in_the_labels_units(now: &TableSnapshot) -> Network {
    let (mut network, scaling) = (now.network.clone(), now.label.1);
    if let Some(last) = network.layers.last_mut() {
        last.weights.values_mut().iter_mut().for_each(|weight| *weight *= scaling.deviation as f32);
        last.biases[0] = scaling.undo(last.biases[0]);
    }
    network
}

fn card(now: &TableSnapshot, model: usize) -> Html {
    let ((key, title, ink), showing) = (MODELS[model], &now.showings[model]);
    let labels = || showing.dots.iter().map(|dot| dot[0]);
    let ends = [labels().fold(f32::MAX, f32::min), labels().fold(f32::MIN, f32::max)];
    let figure = Figure::new(title, Axis::new(&now.label.0), Axis::new("Predicted"))
        .with(Mark::paths([ends.map(|end| [end; 2]).to_vec()]).faint())
        .with(Mark::dots(showing.dots.iter().copied()).ink(ink).size(2.4).alpha(0.6));
    html! {
        <Plot name={key} {figure} aspect=1.8 tallest=14.0>
            <div class="stats">
                <Stat name={format!("{key}-test")} label="Test R²" format={Format::DECIMALS} value={f64::from(showing.fit[1])} />
                <Stat name={format!("{key}-training")} label="Training R²" format={Format::DECIMALS} value={f64::from(showing.fit[0])} />
            </div>
            {diagram(now, model)}
        </Plot>
    }
}

fn diagram(now: &TableSnapshot, model: usize) -> Html {
    let input = |(name, _): &(String, Scaling)| match name.char_indices().nth(LONGEST_NAME) {
        Some(_) => Neuron::named(name.chars().take(LONGEST_NAME - 1).collect::<String>() + "…"),
        None => Neuron::named(name),
    };
    let mut columns = vec![now.features.iter().map(input).collect(), vec![Neuron::named("ŷ")]];
    let mut weights = vec![Matrix::new(now.features.len(), 1, now.linear_weights.clone())];
    if model == 1 {
        let units = 0..now.network.layers[0].units();
        columns.insert(1, units.map(|unit| Neuron::named(unit_name(unit))).collect());
        weights = now.network.layers.iter().map(|layer| layer.weights.clone()).collect();
    }
    let height = (PIXELS_AN_INPUT * now.features.len() as f32).max(160.0);
    html!(<Wiring label={format!("{}: the weights", MODELS[model].1)} {columns} {weights} width=360.0 {height} />)
}

fn fits(now: &TableSnapshot, settings: &Linked<FeaturesSettings>) -> Figure {
    let rounds = settings.task.rounds as f32;
    let curve = |set: usize| {
        Mark::line(now.fits.entries().iter().map(|(round, fit)| [*round as f32, fit[set]]))
    };
    let [(_, linear, grey), (_, learned, ink)] = MODELS;
    let level = Mark::line([0.0, rounds].map(|round| [round, now.showings[0].fit[1]]));
    let (x, y) =
        (Axis::new("Round").whole().range(0.0, rounds), Axis::new("Test R²").range(0.0, 1.0));
    Figure::new("The hidden layer as it learns", x, y).with_all([
        level.ink(grey).size(1.2).named(linear),
        curve(1).ink(ink).size(2.5).named(learned),
        curve(0).ink(ink).faint().named("The same, on the training set"),
    ])
}

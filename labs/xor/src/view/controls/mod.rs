//! The panel of settings: the few that matter, and the rest folded away.

mod data;
mod training;

use nn::Activation;
use nn::plane::Feature;
use runtime::Choice;
use strum::VariantArray;
use ui::page::status;
use ui::widgets::{Dropdown, Entry, Field, Fold, Seed, Select, Slider};
use yew::prelude::*;

use super::changes::{self, Shape};
use super::settings::Settings;
use crate::{Speed, parse_layers, show_layers};

const RATES: &[f32] =
    &[0.000_01, 0.0001, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0];
const SCALES: &[f32] = &[0.0, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0];
const PACES: [f32; 5] = [1.0, 10.0, 30.0, 100.0, 1000.0];
const PRESETS: [&[usize]; 3] = [&[4], &[3, 2], &[8, 8, 8]];

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub settings: Settings,
    /// The hidden layers of the network on screen.
    pub shape: Option<Shape>,
}

#[component]
pub fn Controls(ControlsProps { settings, shape }: &ControlsProps) -> Html {
    let (task, model) = (&settings.task, &settings.task.model);
    // A saved network has its own shape.
    let shape = shape.clone().filter(|_| model.network.is_some()).unwrap_or_else(|| model.hidden());
    let activation = shape.first().map_or(model.activation(0), |&(_, activation)| activation);
    let is_mixed = shape.iter().any(|&(_, own)| own != activation);
    let set_activation = {
        let shape = shape.clone();
        settings.setter(move |s, activation| {
            let shape: Shape = shape.iter().map(|&(units, _)| (units, activation)).collect();
            s.task.model.activations = vec![activation];
            changes::reshape(&mut s.task, &shape);
        })
    };
    html! {
        <div class="controls">
            <data::DataPicker settings={settings.clone()} />
            {layers(settings, &shape)}
            <div class="pair">
                <Select<Activation> name="activation" label={if is_mixed { "Mixed activations" } else { "Activation" }}
                    help="The function that each hidden unit applies to its sum."
                    value={activation} onchange={set_activation} />
                {speed(settings)}
            </div>
            <Slider name="rate" label="Learning rate" stops={RATES} value={task.training.rate}
                help="The size of each step of training. Too high, and the loss jumps about."
                onchange={settings.slider(|s, rate| s.task.training.rate = rate)} />
            <Seed value={task.seed} onchange={settings.setter(|s, seed| s.task.seed = seed)} />
            <Fold name="more-data" label="Points and plot">{data::details(settings)}</Fold>
            <Fold name="more-network" label="Inputs and layers">{network(settings, &shape)}</Fold>
            <Fold name="more-training" label="Training">{training::steps(settings)}</Fold>
            <Fold name="more-regularisation" label="Regularisation">{training::regularisation(settings)}</Fold>
        </div>
    }
}

fn layers(settings: &Settings, shape: &Shape) -> Html {
    let units: Vec<usize> = shape.iter().map(|&(units, _)| units).collect();
    let set = settings.setter(|s, units: Vec<usize>| {
        let layers = units.into_iter().enumerate();
        let shape: Shape = layers.map(|(l, units)| (units, s.task.model.activation(l))).collect();
        changes::reshape(&mut s.task, &shape);
    });
    let preset = |preset: &'static [usize]| {
        let (name, pressed) = (show_layers(preset), (units == preset).to_string());
        let title = format!("Hidden layers of {name} units");
        html! {
            <button class="chip" data-testid={format!("preset-{name}")} aria-pressed={pressed} {title}
                onclick={set.reform(move |_| preset.to_vec())}>{name.clone()}</button>
        }
    };
    let presets = PRESETS.map(preset);
    let onchange = move |text: String| match parse_layers(&text) {
        Ok(units) => set.emit(units),
        Err(rule) => status::flash(Some(format!("The hidden layers must be {rule}."))),
    };
    html! {
        <Field name="layers" label="Units in each hidden layer" group=true
            help="One number for each hidden layer, with commas between them.">
            <div class="presets">
                <Entry name="layers" label="Units in each hidden layer, between commas"
                    text={show_layers(&units)} {onchange} />
                {for presets}
            </div>
        </Field>
    }
}

fn speed(settings: &Settings) -> Html {
    let mut speeds = [&[Speed::Auto], &PACES.map(Speed::Fixed)[..], &[Speed::Max]].concat();
    if !speeds.contains(&settings.speed) {
        speeds.push(settings.speed);
    }
    let option = |speed: &Speed| match speed {
        Speed::Auto => (speed.key(), "Slow start".to_owned()),
        Speed::Fixed(pace) => {
            (speed.key(), format!("{pace} epoch{}/s", if *pace == 1.0 { "" } else { "s" }))
        }
        Speed::Max => (speed.key(), "Top speed".to_owned()),
    };
    let onchange =
        settings.setter(|s, key: String| s.speed = Speed::parse(&key).unwrap_or(s.speed));
    let options: Vec<_> = speeds.iter().map(option).collect();
    let help = "How fast training runs. The result is the same at any speed.";
    html!(<Dropdown name="speed" label="Speed" {help} {options} value={settings.speed.key()} {onchange} />)
}

fn network(settings: &Settings, shape: &Shape) -> Html {
    let model = &settings.task.model;
    let feature = |&feature: &Feature| {
        let onclick = settings.setter(move |s, _| changes::toggle_feature(&mut s.task, feature));
        html! {
            <button class="chip" data-testid={format!("feature-{}", feature.key())}
                aria-pressed={model.features.contains(&feature).to_string()} {onclick}>{feature.label()}</button>
        }
    };
    let activation = |(layer, &(_, value)): (usize, &(usize, Activation))| {
        let shape = shape.clone();
        let onchange = settings.setter(move |s, activation| {
            let mut shape = shape.clone();
            shape[layer].1 = activation;
            changes::reshape(&mut s.task, &shape);
        });
        let (name, label) = (format!("activation-{}", layer + 1), format!("Layer {}", layer + 1));
        html!(<Select<Activation> {name} {label} {value} {onchange} />)
    };
    html! {
        <>
            <Field name="features" label="Inputs" help="The numbers that the network gets for each point." group=true>
                <div class="chips">{for Feature::VARIANTS.iter().map(feature)}</div>
            </Field>
            if shape.len() > 1 {
                <Field name="activation" label="Activation of each layer" help="Layers can differ." group=true>
                    <div class="pair">{for shape.iter().enumerate().map(activation)}</div>
                </Field>
            }
            <Slider name="scale" label="Size of the starting weights" stops={SCALES} value={model.scale}
                help="Multiplies the random starting weights. 1 is the usual size for the activation."
                onchange={settings.slider(|s, scale| s.task.model.scale = scale)} />
        </>
    }
}

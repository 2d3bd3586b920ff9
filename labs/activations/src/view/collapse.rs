//! The first tab: a stack of layers, beside the single layer that it multiplies out to.

use std::f32::consts::LN_2;

use linalg::Matrix;
use nn::perceptron::{Gate, INPUTS};
use nn::{Activation, Network};
use runtime::link;
use ui::course::use_challenge;
use ui::job::{Launch, use_job, use_pace};
use ui::page::{Linked, status};
use ui::plots::{Axis, Figure, Heat, Ink, Mark, Shade, contour};
use ui::widgets::{
    Control, Dropdown, Entry, Field, Fold, Format, Neuron, NumberField, Plot, Seed, Select, Slider,
    Stat, Transport, Wiring,
};
use yew::prelude::*;

use super::TabProps;
use super::matrices::Matrices;
use crate::{ActivationsSettings, BOUNDS, MAX_LAYERS, MAX_UNITS, StackSnapshot};

/// Maps that differ by less are the same. It is measured, because even a ReLU can be straight
/// wherever the inputs fall.
const SAME: f32 = 5e-4;

#[component]
pub fn Collapse(TabProps { settings }: &TabProps) -> Html {
    let job = use_job(settings.stack.clone(), Launch::Prepared);
    use_pace(&job, settings.speed);
    let now = job.snapshot();
    let is_solved = now.as_ref().is_some_and(|now| {
        let task = &now.task;
        let is_asked_for = task.activation == Activation::Linear && task.gate == Gate::XOR;
        is_asked_for && task.layers.len() == 4 && now.epoch == task.epochs && !job.is_stale()
    });
    use_challenge("deep-and-linear", is_solved);
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <Transport controls={job.controls()} step="One epoch" />
                    if let Some(now) = &now { {comment(now, settings)} }
                    {stats(now.as_deref())}
                </div>
                if let Some(now) = &now {
                    {equation(now)}
                    <Matrices stack={now.stack.clone()} />
                }
            </div>
            {panel(settings, now.as_deref())}
        </div>
    }
}

fn stats(now: Option<&StackSnapshot>) -> Html {
    let read = |of: fn(&StackSnapshot) -> f32| now.map(|now| f64::from(of(now)));
    html! {
        <div class="stats">
            <Stat name="accuracy" label="Accuracy" format={Format::PERCENT} value={read(|now| now.score.accuracy)} />
            <Stat name="loss" label="Loss" format={Format::DECIMALS} value={read(|now| now.score.loss)} />
            <Stat name="gap" label="Difference" format={Format::DECIMALS} value={read(|now| now.gap)} />
        </div>
    }
}

/// What the two maps show, and a button that swaps the activation.
fn comment(now: &StackSnapshot, settings: &Linked<ActivationsSettings>) -> Html {
    let is_stuck = now.epoch > 0 && (now.score.loss - LN_2).abs() < 1e-3;
    let says_half = now.maps[0].values().iter().all(|p| (p - 0.5).abs() < 0.05);
    let words = match now.task.activation {
        _ if now.task.layers.is_empty() => "With no hidden layer, the activation is not used.",
        Activation::Linear if is_stuck && says_half => "Stuck: it says p = 0.5 everywhere.",
        Activation::Linear => "Together, these layers draw one straight line.",
        Activation::Step => "No gradient passes a step, so only the last layer learns.",
        _ if now.gap < SAME => "These inputs use only a straight part of the activation.",
        _ => "With this activation, the layers do more than one layer can.",
    };
    let (label, other) = match now.task.activation {
        Activation::Linear => ("Use tanh", Activation::Tanh),
        _ => ("Use linear", Activation::Linear),
    };
    let onclick = settings.setter(move |s, _| s.stack.activation = other);
    html! {
        <div class="callout commentary">
            <span data-testid="verdict">{words}</span>
            <Control name="activation"><button class="small" data-testid="bend" {onclick}>{label}</button></Control>
        </div>
    }
}

fn equation(now: &StackSnapshot) -> Html {
    let side = |name: &'static str, title: &str, network: &Network, map: &Matrix| {
        html! {
            <div class="card side" data-name={name}>
                <Plot {name} figure={predictions(title, map, now.task.gate)} aspect=1.0 tallest=17.0 />
                <div>
                    {wiring(network)}
                    <p class="hint">{format!("{} parameters", network.parameters())}</p>
                </div>
            </div>
        }
    };

    let (sign, words) = if now.gap < SAME { ("=", "equals") } else { ("≠", "differs from") };
    html! {
        <div class="equation" data-name="equation">
            {side("stack", "The network", &now.stack.network, &now.maps[0])}
            <span class="sign" role="img" aria-label={words} data-testid="sign">{sign}</span>
            {side("product", "Its layers, multiplied into one", &now.stack.multiplied_out(), &now.maps[1])}
        </div>
    }
}

fn wiring(network: &Network) -> Html {
    let widths = network.widths();
    let mut columns: Vec<_> = widths.iter().map(|&units| vec![Neuron::default(); units]).collect();
    columns[0] = vec![Neuron::named("x₁"), Neuron::named("x₂")];
    columns[widths.len() - 1] = vec![Neuron::named("s")];
    let weights: Vec<_> = network.layers.iter().map(|layer| layer.weights.clone()).collect();
    let label = format!("A network whose layers have {widths:?} units");
    html!(<Wiring {label} {columns} {weights} height=260.0 width=220.0 />)
}

fn predictions(title: &str, map: &Matrix, gate: Gate) -> Figure {
    let heat = Heat {
        values: map.clone(),
        x: BOUNDS,
        y: BOUNDS,
        shade: Shade::Field(0.0, 1.0),
        smooth: true,
    };
    // Where every prediction is ½, the boundary would only trace rounding errors.
    let is_decided = map.values().iter().any(|p| (p - 0.5).abs() > 1e-3);
    let border = is_decided.then(|| Mark::paths(contour(&heat, 0.5)).ink(Ink::Text).size(1.5));
    let levels = [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9]
        .map(|level| Mark::paths(contour(&heat, level)).alpha(0.35));
    let class = |class: bool| {
        let points = INPUTS.into_iter().zip(gate.0).filter(|&(_, on)| on == class).map(|(x, _)| x);
        Mark::dots(points).class(class.into()).size(8.0).named(u8::from(class).to_string())
    };
    let axis = |label| Axis::new(label).range(BOUNDS[0], BOUNDS[1]);
    Figure::new(title, axis("x₁"), axis("x₂"))
        .equal()
        .with(Mark::heat(heat).named("p"))
        .with_all(levels)
        .with_all(border)
        .with_all([class(false), class(true)])
}

fn losses(now: &StackSnapshot) -> Figure {
    let curve = now.losses.entries().iter().map(|&(epoch, loss)| [epoch as f32, loss]);
    let epochs = Axis::new("Epoch").whole().range(0.0, now.task.epochs as f32);
    Figure::new("Loss", epochs, Axis::new("Loss").with_zero().including(1.0))
        .with(Mark::horizontal(LN_2).faint().named("0.693: p = 0.5 everywhere"))
        .with(Mark::line(curve).ink(Ink::Accent))
}

fn panel(settings: &Linked<ActivationsSettings>, now: Option<&StackSnapshot>) -> Html {
    let task = &settings.stack;
    let mut gates = vec![Gate::AND, Gate::OR, Gate::XOR];
    gates.extend(Some(task.gate).filter(|gate| !gates.contains(gate)));
    let option = |gate: Gate| (gate.name().to_ascii_lowercase(), gate.name());
    let options: Vec<_> = gates.into_iter().map(option).collect();
    let layers = task.layers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let set_layers = {
        let settings = settings.clone();
        move |text: String| {
            let items = text.split([',', ' ', '-']).filter(|item| !item.is_empty());
            match items.map(|item| link::number(item, &(1..=MAX_UNITS))).collect() {
                Ok(layers) => settings.set(|s| s.stack.layers = layers),
                Err(rule) => status::flash(Some(format!("A layer’s units must be {rule}."))),
            }
        }
    };
    let set_gate = settings.setter(|s, name: String| {
        s.stack.gate = Gate::from_name(&name).unwrap_or(s.stack.gate);
    });
    html! {
        <div class="controls">
            <Select<Activation> name="activation" label="Activation φ" value={task.activation}
                help="The function that each hidden unit applies to its sum."
                onchange={settings.setter(|s, activation| s.stack.activation = activation)} />
            if task.activation == Activation::Linear {
                <Slider name="c" label="c in φ(a) = c·a" min=0.25 max=2.0 step=0.05 value={task.gain}
                    help="Each hidden unit multiplies its sum by this number."
                    onchange={settings.slider(|s, c| s.stack.gain = c)} />
            }
            <Field name="layers" label={format!("Hidden layers (up to {MAX_LAYERS} of {MAX_UNITS} units)")}
                help="The number of units in each hidden layer, with commas between them.">
                <Entry name="layers" text={layers} onchange={set_layers} />
            </Field>
            <Dropdown name="gate" label="What it should compute" {options} value={option(task.gate).0}
                help="Sets the targets of the four points." onchange={set_gate} />
            if let Some(now) = now { <Plot figure={losses(now)} aspect=1.6 /> }
            <Fold name="more" label="More settings">
                <NumberField<u32> name="epochs" label="Epochs" range={1..=100_000} value={task.epochs}
                    help="How many steps of training to take. Each uses all four points."
                    onchange={settings.setter(|s, epochs| s.stack.epochs = epochs)} />
                <Seed value={task.seed} onchange={settings.setter(|s, seed| s.stack.seed = seed)} />
            </Fold>
        </div>
    }
}

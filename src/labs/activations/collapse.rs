//! The first tab: a stack of layers, beside the single layer that it multiplies out to.

use linalg::Matrix;
use nn::perceptron::{Gate, INPUTS};
use nn::{Activation, Network};
use protocol::labs::activations::{
    ActivationsSettings, BOUNDS, MAX_LAYERS, MAX_UNITS, StackSnapshot,
};
use protocol::link;
use yew::prelude::*;

use super::TabProps;
use super::matrices::Matrices;
use crate::course::use_challenge;
use crate::job::{Launch, use_job, use_pace};
use crate::plots::{Axis, Figure, Heat, Ink, Mark, Shade, contour};
use crate::shell::{Linked, board};
use crate::widgets::{
    Dropdown, Entry, Field, Fold, Format, Neuron, NumberField, Plot, Seed, Select, Slider, Stat,
    Transport, Wiring,
};

#[component]
pub fn Collapse(TabProps { settings }: &TabProps) -> Html {
    let job = use_job(settings.stack.clone(), Launch::Prepared);
    use_pace(&job, settings.speed);
    let now = job.snapshot();
    let stalled = now.as_ref().is_some_and(|now| {
        let task = &now.task;
        let is_asked_for = task.activation == Activation::Linear && task.gate == Gate::XOR;
        is_asked_for && task.layers.len() == 4 && now.epoch == task.epochs && !job.is_stale()
    });
    use_challenge("deep-and-linear", stalled);
    let read = |of: fn(&StackSnapshot) -> f32| now.as_ref().map(|now| f64::from(of(now)));
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <Transport controls={job.controls()} step="One epoch" />
                    <div class="stats">
                        <Stat name="accuracy" label="Accuracy" format={Format::PERCENT} value={read(|now| now.score.accuracy)} />
                        <Stat name="loss" label="Loss" format={Format::DECIMALS} value={read(|now| now.score.loss)} />
                        <Stat name="gap" label="Largest difference" format={Format::DECIMALS} value={read(|now| now.gap)} />
                    </div>
                </div>
                if let Some(now) = &now {
                    {equation(now)}
                    <Matrices stack={now.stack.clone()} />
                }
            </div>
            {panel(settings)}
        </div>
    }
}

fn equation(now: &StackSnapshot) -> Html {
    let side = |name: &'static str, title: &str, network: &Network, map: &Matrix| {
        let title = format!("{title}: {} parameters", network.parameters());
        html! {
            <Plot {name} figure={predictions(title, map, now.task.gate)} aspect=1.15 tallest=17.0>
                {wiring(network)}
            </Plot>
        }
    };
    // An activation that bends can still be flat wherever the inputs fall, so this is measured.
    let (sign, words) = if now.gap < 5e-4 { ("=", "equals") } else { ("≠", "differs from") };
    html! {
        <div class="equation">
            {side("stack", "The stack", &now.stack.network, &now.maps[0])}
            <span class="sign" role="img" aria-label={words} data-testid="sign">{sign}</span>
            {side("product", "Multiplied out", &now.stack.multiplied_out(), &now.maps[1])}
            <Plot figure={losses(now)} />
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
    html!(<Wiring {label} {columns} {weights} height=120.0 />)
}

fn predictions(title: String, map: &Matrix, gate: Gate) -> Figure {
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
    let class = |class: bool| {
        let points = INPUTS.into_iter().zip(gate.0).filter(|&(_, on)| on == class).map(|(x, _)| x);
        Mark::dots(points).class(class.into()).size(8.0).named(u8::from(class).to_string())
    };
    let axis = |label| Axis::new(label).range(BOUNDS[0], BOUNDS[1]);
    Figure::new(title, axis("x₁"), axis("x₂"))
        .equal()
        .with(Mark::heat(heat).named("p(class 1)"))
        .with_all(border)
        .with_all([class(false), class(true)])
}

fn losses(now: &StackSnapshot) -> Figure {
    let curve = now.losses.entries().iter().map(|&(epoch, loss)| [epoch as f32, loss]);
    let epochs = Axis::new("Epoch").whole().range(0.0, now.task.epochs as f32);
    Figure::new(
        "The stack’s loss",
        epochs,
        Axis::new("Mean cross-entropy").with_zero().including(1.0),
    )
    .with(Mark::horizontal(2_f32.ln()).faint().named("ln 2: saying ½ everywhere"))
    .with(Mark::line(curve).ink(Ink::Accent).named("Loss"))
}

fn panel(settings: &Linked<ActivationsSettings>) -> Html {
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
                Err(rule) => board::flash(Some(format!("A layer’s units must be {rule}."))),
            }
        }
    };
    html! {
        <div class="controls">
            <Select<Activation> name="activation" label="Activation φ" value={task.activation}
                onchange={settings.setter(|s, activation| s.stack.activation = activation)} />
            if task.activation == Activation::Linear {
                <Slider name="c" label="c in φ(a) = c·a" min=0.25 max=2.0 step=0.05 value={task.gain} onchange={settings.slider(|s, c| s.stack.gain = c)} />
            }
            <Field name="layers" label="Hidden layers" hint={format!("The units in each: up to {MAX_LAYERS} layers of {MAX_UNITS}.")}>
                <Entry name="layers" text={layers} onchange={set_layers} />
            </Field>
            <Dropdown name="gate" label="What it should compute" {options} value={option(task.gate).0}
                onchange={settings.setter(|s, name: String| s.stack.gate = Gate::from_name(&name).unwrap_or(s.stack.gate))} />
            <Fold name="more" label="More settings">
                <NumberField<u32> name="epochs" label="Epochs" range={1..=100_000} value={task.epochs} onchange={settings.setter(|s, epochs| s.stack.epochs = epochs)} />
                <Seed value={task.seed} onchange={settings.setter(|s, seed| s.stack.seed = seed)} />
            </Fold>
        </div>
    }
}

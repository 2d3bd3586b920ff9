//! The second tab: two hidden units and an output unit, wired by hand.

use linalg::Matrix;
use nn::perceptron::{Gate, INPUTS, TwoLayers, Unit};
use ui::course::use_challenge;
use ui::page::Linked;
use ui::plots::{Ink, Mark};
use ui::widgets::{Control, Format, Icon, Stat, Wiring};
use yew::prelude::*;

use super::plane::{self, Line, Plane, SQUARE};
use super::truth_table::{TruthTable, input_neurons, neuron};
use super::{TabProps, controls, point_name};
use crate::PerceptronSettings;

const NAMES: [&str; 2] = ["h₁", "h₂"];
const INKS: [Ink; 2] = [Ink::Series(2), Ink::Series(3)];

#[component]
pub fn Hidden(TabProps { settings }: &TabProps) -> Html {
    let (net, target) = (settings.layers, settings.goal);
    let (output, places) = (net.gate(), INPUTS.map(|x| net.features(x)));
    let picked = use_state(|| 1);
    let (row, onrow) = (*picked, Callback::from(move |row| picked.set(row)));
    use_challenge("another-xor", output == Gate::XOR && net.output.gate() == Gate::AND);

    let lines: Vec<_> =
        (0..2).map(|i| Line { unit: net.hidden[i], name: NAMES[i], ink: INKS[i] }).collect();
    let output_line = vec![Line { unit: net.output, name: "y", ink: Ink::Text }];
    let working: Vec<_> = (0..2).map(|i| (NAMES[i], places.map(|h| h[i]))).collect();
    let set_hidden = settings.slider(|s, (i, unit): (usize, Unit)| s.layers.hidden[i] = unit);
    let set_output = settings.slider(|s, (_, unit)| s.layers.output = unit);
    let ontarget = settings.setter(|s, gate| s.goal = gate);
    html! {
        <div class="bench">
            <div class="stage">
                {toolbar(settings)}
                <div class="columns">
                    <Plane name="plane" title="The hidden units’ lines" axes={["x₁", "x₂"]}
                        hint="Drag a line, or turn it by its arrow." places={INPUTS} {lines}
                        backdrop={regions(net)} {target} {output} {row} onchange={set_hidden} />
                    <Plane name="hidden-plane" title="The last unit’s line" axes={NAMES}
                        hint="“01” marks where the point (0, 1) has moved." {places} moved=true lines={output_line}
                        backdrop={plane::sides(net.output)} {target} {output} {row} onchange={set_output} />
                    <div class="stack">
                        {diagram(net, INPUTS[row])}
                        <TruthTable {working} {output} {target} {row} {onrow} {ontarget} />
                    </div>
                </div>
            </div>
            {panel(settings)}
        </div>
    }
}

fn toolbar(settings: &Linked<PerceptronSettings>) -> Html {
    let (net, target) = (settings.layers, settings.goal);
    let solve = settings.setter(|s, _| (s.layers, s.goal) = (TwoLayers::XOR, Gate::XOR));
    let reset = settings.setter(|s, _| s.layers = PerceptronSettings::default().layers);
    let accuracy = net.gate().agreement(target) as f64 / 4.0;
    html! {
        <div class="toolbar">
            <div class="transport">
                <Control name="solution">
                    <button class="primary" data-testid="solution" onclick={solve}>{"Show a solution"}</button>
                </Control>
                <button data-testid="reset" aria-label="Start again" title="Start again" onclick={reset}>
                    {Icon::Reset}
                </button>
            </div>
            <p class="callout commentary" data-testid="verdict" aria-live="polite">{comment(net, target)}</p>
            <Stat name="accuracy" label="Accuracy" format={Format::PERCENT} value={accuracy} />
        </div>
    }
}

fn panel(settings: &Linked<PerceptronSettings>) -> Html {
    let net = settings.layers;
    let hidden = |(i, key): (usize, &'static str)| {
        let label = format!("{} computes {}", NAMES[i], net.hidden[i].gate().name());
        let onchange = settings.slider(move |s, unit| s.layers.hidden[i] = unit);
        controls::weights(key, label, net.hidden[i], onchange)
    };
    let set_output = settings.slider(|s, unit| s.layers.output = unit);
    html! {
        <div class="controls">
            {controls::gates("goal", settings.goal, settings.setter(|s, gate| s.goal = gate))}
            {for ["h1", "h2"].into_iter().enumerate().map(hidden)}
            {controls::weights("y", "y reads h₁ and h₂".into(), net.output, set_output)}
        </div>
    }
}

/// The two lines cut the plane into as many as four regions, one for each value of `(h₁, h₂)`.
fn regions(net: TwoLayers) -> Vec<Mark> {
    let region = |h: [f32; 2]| {
        let corners = net.hidden[1].cut(&net.hidden[0].cut(&SQUARE, h[0] == 1.0), h[1] == 1.0);
        plane::region(corners, net.output.fires(h))
    };
    INPUTS.into_iter().filter_map(region).collect()
}

fn diagram(net: TwoLayers, x: [f32; 2]) -> Html {
    let columns = vec![
        input_neurons(x),
        (0..2).map(|i| neuron(NAMES[i], net.hidden[i], x, INKS[i])).collect(),
        vec![neuron("y", net.output, net.features(x), Ink::POSITIVE)],
    ];
    let weights = vec![
        Matrix::from_fn(2, 2, |input, unit| net.hidden[unit].weights[input]),
        Matrix::new(2, 1, net.output.weights.to_vec()),
    ];
    html! {
        <div class="card" data-name="units">
            <div class="card-head"><h2>{format!("At {}, the coloured units give 1", point_name(x))}</h2></div>
            <Wiring label="Two inputs, two hidden units and an output unit" {columns} {weights}
                height=160.0 numbered=true />
        </div>
    }
}

fn comment(net: TwoLayers, target: Gate) -> String {
    let moved = INPUTS.map(|x| net.features(x));
    let corners = INPUTS.iter().filter(|corner| moved.contains(corner)).count();
    if net.gate() == target {
        format!("All four are right. These three units compute {}.", target.name())
    } else if let Some(rows) = net.clash(target) {
        let [a, b] = rows.map(|row| point_name(INPUTS[row]));
        format!(
            "{a} and {b} land on one spot with different targets. Put a hidden line between them."
        )
    } else if corners == 4 && !target.is_separable() {
        "No line separates these points yet. Move the hidden lines so that two points with the same target meet.".into()
    } else {
        "The hidden units are good. Now move the last unit’s line.".into()
    }
}

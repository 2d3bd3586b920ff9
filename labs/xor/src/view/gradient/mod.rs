//! The tab on what a gradient is. Its network is tiny, so everything is computed in the page.

mod chain;
mod descent;
mod slope;

use nn::gradient::Weight;
use ui::numbers;
use ui::plots::{Ink, Mark, Point};
use ui::widgets::{Control, Icon, Neuron, Slider, Wiring};
use yew::prelude::*;

use super::settings::Settings;
use crate::small_network::{SmallNetwork, U, V, W};
use crate::{XorSettings, limits};

const RATES: &[f32] = &[0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0];

#[derive(Properties, PartialEq)]
pub struct GradientProps {
    pub settings: Settings,
}

#[component]
pub fn Gradient(GradientProps { settings }: &GradientProps) -> Html {
    let small = settings.gradient.small;
    html! {
        <div class="stack gradient">
            <div class="columns">{diagram(small)}{slope::point_losses(small)}</div>
            <div class="columns">{slope::curve(settings)}{descent::steps(settings)}</div>
            <div class="columns">{descent::rates(small)}<descent::Map settings={settings.clone()} /></div>
            {chain::view(small)}
        </div>
    }
}

/// The tab's panel of controls, in place of the lab's.
pub fn controls(settings: &Settings) -> Html {
    let now = settings.gradient;
    let step = settings.slider(|s, _| s.gradient.steps += 1);
    let restart = settings.setter(|s, _| s.gradient.steps = 0);
    let slider = |name: &'static str,
                  range: std::ops::RangeInclusive<f32>,
                  value,
                  set: fn(&mut XorSettings, f32)| {
        let help = format!("Sets the weight marked {name} in the small network.");
        html! {
            <Slider {name} label={format!("Weight {name}")} {help} {value} onchange={settings.slider(set)}
                min={*range.start()} max={*range.end()} step=0.1 />
        }
    };
    html! {
        <div class="controls gradient-controls">
            {slider("w", limits::W, now.small.w, |s, w| s.gradient.small.w = w)}
            {slider("v", limits::V, now.small.v, |s, v| s.gradient.small.v = v)}
            {slider("u", limits::U, now.small.u, |s, u| s.gradient.small.u = u)}
            <Slider name="eta" label="Learning rate" stops={RATES} value={now.rate}
                help="Each step is this number times the derivative."
                onchange={settings.slider(|s, rate| s.gradient.rate = rate)} />
            <Control name="downhill">
                <div class="transport" data-control="downhill">
                    <button class="primary" data-testid="downhill" disabled={now.steps == limits::STEPS} onclick={step}>
                        {Icon::Step}{"Step downhill"}
                    </button>
                    <button data-testid="downhill-reset" aria-label="Back to the start" title="Back to the start"
                        onclick={restart}>{Icon::Reset}</button>
                </div>
            </Control>
        </div>
    }
}

fn diagram(small: SmallNetwork) -> Html {
    let layers = small.network().layers;
    let unit = |name: &str, bias: f32| Neuron {
        note: format!("b = {}", numbers::short(bias)),
        ..Neuron::named(name)
    };
    let columns = vec![
        vec![Neuron::named("x₁"), Neuron::named("x₂")],
        vec![unit("h₁", layers[0].biases[0]), unit("h₂", layers[0].biases[1])],
        vec![unit("p", layers[1].biases[0])],
    ];
    let weights: Vec<_> = layers.into_iter().map(|layer| layer.weights).collect();
    let named = [(U, "u"), (V, "v"), (W, "w")];
    let named = named.map(|(Weight { layer, from, to }, name)| ([layer, from, to], name)).to_vec();
    html! {
        <section class="card" data-name="small-network">
            <div class="card-head"><h2>{"A small network for XOR"}</h2></div>
            <Wiring label="Two inputs, two hidden units and one output" {columns} {weights} {named}
                width=340.0 height=160.0 numbered=true />
        </section>
    }
}

/// The points of a function's curve.
fn sampled([from, to]: [f32; 2], function: impl Fn(f32) -> f32) -> Vec<Point> {
    let places = (0..=100_u8).map(|i| from + (to - from) * f32::from(i) / 100.0);
    places.map(|x| [x, function(x)]).collect()
}

/// A point of a curve, and the tangent through it.
fn tangent([x, y]: Point, slope: f32, reach: f32) -> [Mark; 2] {
    let ends = [-reach, reach].map(|along| [x + along, y + along * slope]).to_vec();
    [
        Mark::paths([ends]).ink(Ink::NEGATIVE).size(2.0).named("Tangent"),
        Mark::dots([[x, y]]).ink(Ink::Text).size(6.0),
    ]
}

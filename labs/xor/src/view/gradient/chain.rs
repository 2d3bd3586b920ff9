//! The chain rule along one path, with each factor on its arrow.

use nn::Activation;
use ui::numbers::fixed;
use ui::plots::{Axis, Figure, Ink, Mark};
use ui::widgets::{Format, Plot, Stat};
use yew::prelude::*;

use super::{sampled, tangent};
use crate::small_network::{NUDGE, SmallNetwork};

/// The letter and the meaning of each value of an `nn::gradient::Chain`.
const VALUES: [(&str, &str); 6] = [
    ("u", "weight"),
    ("a", "sum of h₂"),
    ("z", "output of h₂"),
    ("s", "score"),
    ("p", "probability"),
    ("L", "loss"),
];
/// Where each factor comes from.
const FACTORS: [&str; 5] = ["x₂", "φ′(a)", "w", "p(1 − p)", "−1/p"];

pub fn view(small: SmallNetwork) -> Html {
    html!(<div class="columns">{path(small)}{activation(small)}</div>)
}

fn path(small: SmallNetwork) -> Html {
    let chain = small.chain();
    let change = SmallNetwork { u: small.u + NUDGE, ..small }.chain().values[5] - chain.values[5];
    let factors = chain.factors.map(|factor| fixed(factor, 2));
    let product = chain.derivative();
    html! {
        <section class="card stack" data-name="chain">
            <div class="card-head"><h2>{"From the weight u to the loss of the point (0, 1)"}</h2></div>
            <ol class="chain">
                for (i, (letter, meaning)) in VALUES.into_iter().enumerate() {
                    <li>
                        if let Some(factor) = i.checked_sub(1) {
                            <span class="chain-arrow">
                                <strong>{format!("× {}", factors[factor])}</strong>
                                <span class="hint">{FACTORS[factor]}</span>
                            </span>
                        }
                        <span class="chain-value">
                            <span><i>{letter}</i>{fixed(chain.values[i], 2)}</span>
                            <span class="hint">{meaning}</span>
                        </span>
                    </li>
                }
            </ol>
            <p>
                {format!("Derivative: {} = ", factors.join(" × "))}
                <strong data-testid="chain-product" data-value={product.to_string()}>{fixed(product, 2)}</strong>
            </p>
            <p class="hint" data-testid="chain-change" data-value={change.to_string()}>
                {format!("Test: adding {NUDGE} to u changes the loss by {}.", fixed(change, 4))}
            </p>
        </section>
    }
}

/// The unit's place on its activation's curve, whose slope there is the second factor.
fn activation(small: SmallNetwork) -> Html {
    let chain = small.chain();
    let ([_, a, z, ..], slope) = (chain.values, chain.factors[1]);
    let (x, y) = (Axis::new("Sum a").range(-4.0, 4.0), Axis::new("Output z").range(-1.4, 1.4));
    let curve = Mark::line(sampled([-4.0, 4.0], |a| Activation::Tanh.apply(a)));
    let figure = Figure::new("The activation of h₂", x, y)
        .with(curve.ink(Ink::Accent).size(2.5).named("z = tanh(a)"))
        .with_all(tangent([a, z], slope, 1.2));
    html! {
        <div class="card stack" data-name="activation-curve">
            <Plot name="tanh" {figure} aspect=2.4 tallest=13.0 />
            <Stat name="activation-slope" label="Slope φ′(a)" format={Format::DECIMALS} value={f64::from(slope)} />
        </div>
    }
}

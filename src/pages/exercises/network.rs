//! The forward pass and the gradient, in words and formulas.

use linalg::Matrix;
use nn::exercise::{Exercise, Working};
use ui::numbers::short;
use ui::widgets::{Formula, Neuron, Wiring};
use yew::prelude::*;

use super::{Part, Problem, decimal};

const SUBSCRIPTS: [char; 2] = ['₁', '₂'];

pub fn problems(seed: u32) -> [Problem; 2] {
    let exercise = Exercise::from_seed(seed);
    let working = exercise.work();
    [forward(&exercise, &working), backward(&exercise, &working)]
}

/// In brackets if it is negative.
fn term(value: f64) -> String {
    if value < 0.0 { format!("({})", decimal(value)) } else { decimal(value) }
}

/// `b + w₁·x₁ + w₂·x₂`
fn weighted_sum(bias: f64, weights: [f64; 2], inputs: [f64; 2]) -> String {
    let ([w1, w2], [x1, x2]) = (weights.map(term), inputs.map(term));
    format!(r"{bias} + {w1} \cdot {x1} + {w2} \cdot {x2}")
}

fn forward(exercise: &Exercise, &Working { a, z, s, p, .. }: &Working) -> Problem {
    let &Exercise { x, w1, b1, w2, b2, .. } = exercise;
    let pair = |[first, second]: [f64; 2]| format!("{} and {}", short(first), short(second));
    let words = format!(
        "The inputs are {}. The first hidden unit has weights {} and bias {}; the second has weights {} and bias {}. \
         Both are ReLUs. The output has weights {} and bias {}. Find its score s, and the probability p of class 1.",
        pair(x),
        pair(w1[0]),
        short(b1[0]),
        pair(w1[1]),
        short(b1[1]),
        pair(w2),
        short(b2),
    );
    let unit = |j: usize| {
        format!(
            r"z_{} &= \max({}, 0) = \max({}, 0) = {}",
            j + 1,
            weighted_sum(b1[j], w1[j], x),
            a[j],
            decimal(z[j])
        )
    };
    Problem {
        title: "A forward pass",
        lab: "xor",
        question: html!(<p>{words}</p>),
        given: diagram(exercise),
        parts: vec![Part::new("score", "s", s), Part::new("probability", "p = σ(s)", p)],
        steps: vec![
            unit(0),
            unit(1),
            format!("s &= {} = {s}", weighted_sum(b2, w2, z)),
            format!(r"p &= \frac{{1}}{{1 + e^{{{}}}}} = {}", -s, decimal(p)),
        ],
    }
}

fn backward(exercise: &Exercise, working: &Working) -> Problem {
    let &Exercise { x, y, w1, w2, rate, unit: j, input: i, .. } = exercise;
    let &Working {
        z,
        p,
        score_gradient,
        output_gradient,
        sum_gradient,
        hidden_gradient,
        updated,
        ..
    } = working;
    let (unit, input) = (SUBSCRIPTS[j], SUBSCRIPTS[i]);
    let words = format!(
        "The same example has the label y = {y}, and the loss L is the cross-entropy. Let v be the weight from z{unit} \
         to s, and w the weight from x{input} to z{unit}. Find the gradient of each, and then w after one step of \
         gradient descent with η = {rate}."
    );
    let by = |name: &str| format!(r"\partial L / \partial {name}");
    let (score, sum, jth, ith) = (by("s"), by(&format!("a_{}", j + 1)), j + 1, i + 1);
    let [error, back] = [score_gradient, sum_gradient].map(decimal);
    Problem {
        title: "A gradient",
        lab: "xor",
        question: html!(<p>{words}</p>),
        given: html!(<Formula tex={r"L = -y \ln p - (1 - y) \ln (1 - p)"} />),
        parts: vec![
            Part::new("output-gradient", "∂L/∂v", output_gradient),
            Part::new("hidden-gradient", "∂L/∂w", hidden_gradient),
            Part::new("updated", "New w", updated),
        ],
        steps: vec![
            format!("{score} &= p - y = {} - {y} = {error}", decimal(p)),
            format!(
                r"{} &= (p - y)\,z_{jth} = {error} \cdot {} = {}",
                by("v"),
                z[j],
                decimal(output_gradient)
            ),
            format!(
                r"{sum} &= (p - y)\,v\,\varphi'(a_{jth}) = {error} \cdot {} \cdot 1 = {back}",
                term(w2[j])
            ),
            format!(
                r"{} &= ({sum})\,x_{ith} = {back} \cdot {} = {}",
                by("w"),
                term(x[i]),
                decimal(hidden_gradient)
            ),
            format!(
                r"w &\leftarrow {} - {rate} \cdot {} = {}",
                w1[j][i],
                term(hidden_gradient),
                decimal(updated)
            ),
        ],
    }
}

fn diagram(&Exercise { x, w1, b1, w2, b2, .. }: &Exercise) -> Html {
    let neuron = |name: String, note: String| Neuron { name, note, lit: None };
    let biased = |name, bias: f64| neuron(name, format!("b = {}", short(bias)));
    let columns = vec![
        (0..2).map(|i| neuron(format!("x{}", SUBSCRIPTS[i]), short(x[i]))).collect(),
        (0..2).map(|j| biased(format!("z{}", SUBSCRIPTS[j]), b1[j])).collect(),
        vec![biased("s".into(), b2)],
    ];
    let weights = vec![
        Matrix::from_fn(2, 2, |i, j| w1[j][i] as f32),
        Matrix::from_fn(2, 1, |j, _| w2[j] as f32),
    ];
    html!(<Wiring label="The network that the question describes" {columns} {weights} height=150.0 numbered=true />)
}

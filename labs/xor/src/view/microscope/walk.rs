//! The stages of one training step, each as formulas with a [`Trace`]'s numbers filled in.

use crate::view::diagram::Spotlight;
use nn::plane::Trace;
use nn::{Activation, Loss, Output};
use ui::tex::{number, term};

/// A longer sum or list is cut short.
const MOST_TERMS: usize = 8;

/// Layers are counted from 0 here, and from 1 on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Input,
    Forward(usize),
    Predict,
    Loss,
    Delta(usize),
    Gradient(usize),
    Update(usize),
    Result,
}

pub fn stages(depth: usize) -> Vec<Stage> {
    let mut stages = vec![Stage::Input];
    stages.extend((0..depth).map(Stage::Forward));
    stages.extend([Stage::Predict, Stage::Loss]);
    stages.extend((0..depth).rev().flat_map(|l| [Stage::Delta(l), Stage::Gradient(l)]));
    stages.extend((0..depth).map(Stage::Update).chain([Stage::Result]));
    stages
}

impl Stage {
    /// The layer whose units it is about.
    pub fn layer(self, depth: usize) -> Option<usize> {
        match self {
            Self::Forward(l) | Self::Delta(l) | Self::Gradient(l) | Self::Update(l) => Some(l),
            Self::Predict => Some(depth - 1),
            Self::Input | Self::Loss | Self::Result => None,
        }
    }

    /// Its title, and a sentence on what happens.
    pub fn words(self, depth: usize) -> (String, &'static str) {
        let layer = match self.layer(depth) {
            Some(l) if l + 1 < depth => format!("layer {}", l + 1),
            _ => "the output".into(),
        };
        match self {
            Self::Input => (
                "The point goes in".into(),
                "These are its inputs, and the target that the network should give.",
            ),
            Self::Forward(l) if l + 1 == depth => (
                "Forward to the output".into(),
                "The last layer only weighs and adds. Its sum is the score.",
            ),
            Self::Forward(_) => (
                format!("Forward through {layer}"),
                "A unit weighs what comes in, adds its bias, and bends the sum.",
            ),
            Self::Predict => (
                "The prediction".into(),
                "The scores become what the network says about the point.",
            ),
            Self::Loss => {
                ("The loss".into(), "One number says how far the prediction is from the target.")
            }
            Self::Delta(l) if l + 1 == depth => {
                ("Backward to the output".into(), "δ is how fast the loss grows with a unit’s sum.")
            }
            Self::Delta(_) => (
                format!("Backward to {layer}"),
                "A unit gathers δ from the units that it feeds, and scales that by its own slope.",
            ),
            Self::Gradient(_) => (
                format!("Gradients in {layer}"),
                "A weight’s gradient is the δ at its end times the value at its start.",
            ),
            Self::Update(_) => (
                format!("Update {layer}"),
                "Each parameter moves against its gradient, scaled by the learning rate.",
            ),
            Self::Result => (
                "The same point again".into(),
                "This is a preview of plain SGD on one point. Training averages a batch’s gradients first.",
            ),
        }
    }

    /// Forward the units show their outputs, and backward their δ as it reaches them.
    pub fn spotlight(self, trace: &Trace) -> Spotlight {
        let depth = trace.sums.len();
        let (forward_to, back_to, edges_into) = match self {
            Self::Input => (0, depth, None),
            Self::Forward(l) => (l + 1, depth, Some(l + 1)),
            Self::Predict | Self::Loss | Self::Result => (depth, depth, None),
            Self::Delta(l) => (depth, l, Some(l + 2)),
            Self::Gradient(l) => (depth, l, Some(l + 1)),
            Self::Update(l) => (depth, 0, Some(l + 1)),
        };
        let column = |l: usize| match l {
            _ if l >= forward_to => ("", Vec::new()),
            _ if l >= back_to => ("δ", trace.deltas[l].clone()),
            _ if l + 1 < depth => ("z", trace.outputs[l].clone()),
            _ if self == Self::Forward(l) => ("s", trace.sums[l].clone()),
            _ if trace.before.output == Output::Linear => ("ŷ", trace.prediction.clone()),
            _ => ("p", trace.prediction.clone()),
        };
        let columns = [("x", trace.input.clone())].into_iter().chain((0..depth).map(column));
        let (headings, values) = columns.unzip();
        Spotlight { values, headings, edges_into }
    }

    /// As TeX, for unit `j` of its layer.
    pub fn formulas(self, trace: &Trace, j: usize) -> Vec<String> {
        let list = |values: &[f32]| joined(values.iter().map(|&x| number(x)), r",\; ");
        let [before, after] = trace.losses.map(number);
        match self {
            Self::Input => vec![
                format!("x = ({})", list(&trace.input)),
                match trace.target[..] {
                    [y] => format!("y = {}", number(y)),
                    _ => format!("y = ({})", list(&trace.target)),
                },
            ],
            Self::Forward(l) => forward(trace, l, j),
            Self::Predict => vec![prediction(trace, j)],
            Self::Loss => vec![format!("L = {} = {before}", loss(trace))],
            Self::Delta(l) if l + 1 == trace.sums.len() => vec![last_delta(trace, j)],
            Self::Delta(l) => vec![hidden_delta(trace, l, j)],
            Self::Gradient(l) => gradients(trace, l, j),
            Self::Update(l) => updates(trace, l, j),
            Self::Result => vec![
                format!(r"L_{{\text{{before}}}} = {before}"),
                format!(r"L_{{\text{{after}}}} = {after}"),
            ],
        }
    }
}

/// `a`, `z`, `b` or `δ` of unit `j` in layer `l`.
fn of_unit(letter: &str, l: usize, j: usize) -> String {
    format!("{letter}^{{({})}}_{{{}}}", l + 1, j + 1)
}

fn weight(l: usize, j: usize, i: usize) -> String {
    format!("w^{{({})}}_{{{},{}}}", l + 1, j + 1, i + 1)
}

fn joined(terms: impl ExactSizeIterator<Item = String>, between: &str) -> String {
    let more = (terms.len() > MOST_TERMS).then(|| r"\cdots".to_owned());
    terms.take(MOST_TERMS).chain(more).collect::<Vec<_>>().join(between)
}

fn products(left: &[f32], right: &[f32]) -> String {
    joined(left.iter().zip(right).map(|(&a, &b)| format!(r"{} \cdot {}", term(a), term(b))), " + ")
}

fn forward(trace: &Trace, l: usize, j: usize) -> Vec<String> {
    let (layer, a) = (&trace.before.layers[l], trace.sums[l][j]);
    let below = if l == 0 { "x_i".into() } else { format!("z^{{({l})}}_i") };
    let sum = format!(
        r"{} = {} + \textstyle\sum_i w^{{({})}}_{{{},i}} {below} = {} + {} = {}",
        of_unit("a", l, j),
        of_unit("b", l, j),
        l + 1,
        j + 1,
        number(layer.biases[j]),
        products(&layer.weights.column(j), trace.below(l)),
        number(a),
    );
    let a = number(a);
    let bent = match layer.activation {
        Activation::Sigmoid => format!(r"1 / (1 + e^{{-({a})}})"),
        Activation::Tanh => format!(r"\tanh({a})"),
        Activation::Relu => format!(r"\max({a}, 0)"),
        Activation::Elu => format!(r"\operatorname{{ELU}}({a})"),
        Activation::Linear => of_unit("a", l, j),
        Activation::Step => format!(r"\mathbf{{1}}[{a} \ge 0]"),
    };
    let output = match trace.sums[l].len() {
        _ if l + 1 < trace.sums.len() => {
            format!("{} = {bent} = {}", of_unit("z", l, j), number(trace.outputs[l][j]))
        }
        1 => format!("s = {a}"),
        _ => format!("s_{{{}}} = {a}", j + 1),
    };
    vec![sum, output]
}

fn prediction(trace: &Trace, j: usize) -> String {
    let (scores, p) = (&trace.sums[trace.sums.len() - 1], number(trace.prediction[j]));
    let power = |score: &f32| format!("e^{{{}}}", number(*score));
    match trace.before.output {
        Output::Sigmoid => {
            format!(
                r"p = \frac{{1}}{{1 + e^{{-s}}}} = \frac{{1}}{{1 + {}}} = {p}",
                power(&-scores[0])
            )
        }
        Output::Softmax => format!(
            r"p_{{{0}}} = \frac{{e^{{s_{{{0}}}}}}}{{\sum_k e^{{s_k}}}} = \frac{{{1}}}{{{2}}} = {p}",
            j + 1,
            power(&scores[j]),
            joined(scores.iter().map(power), " + ")
        ),
        Output::Linear => format!("ŷ = s = {p}"),
    }
}

/// The prediction is an amount or a probability.
fn symbol(output: Output) -> &'static str {
    if output == Output::Linear { "ŷ" } else { "p" }
}

fn error(trace: &Trace, j: usize) -> String {
    format!("{} - {}", number(trace.prediction[j]), term(trace.target[j]))
}

fn loss(trace: &Trace) -> String {
    let (output, p) = (trace.before.output, &trace.prediction);
    let class = output.class(&trace.target);
    match (trace.rule, output) {
        (Loss::CrossEntropy, Output::Sigmoid) if class == 0 => {
            format!(r"-\ln(1 - p) = -\ln(1 - {})", number(p[0]))
        }
        (Loss::CrossEntropy, Output::Sigmoid) => format!(r"-\ln p = -\ln {}", number(p[0])),
        (Loss::CrossEntropy, Output::Softmax) => {
            format!(r"-\ln p_{{{}}} = -\ln {}", class + 1, number(p[class]))
        }
        _ => {
            let squares =
                (0..p.len()).map(|j| format!(r"\tfrac{{1}}{{2}} ({})^2", error(trace, j)));
            let said = symbol(output);
            format!(r"\tfrac{{1}}{{2}} \lVert {said} - y \rVert^2 = {}", joined(squares, " + "))
        }
    }
}

fn last_delta(trace: &Trace, j: usize) -> String {
    let (l, p, error) = (trace.sums.len() - 1, number(trace.prediction[j]), error(trace, j));
    let working = match (trace.rule, trace.before.output) {
        (Loss::Squared, Output::Sigmoid) => {
            format!(r"(p - y)\, p\, (1 - p) = ({error}) \cdot {p} \cdot (1 - {p})")
        }
        (Loss::Squared, Output::Softmax) => {
            let errors: Vec<_> =
                trace.prediction.iter().zip(&trace.target).map(|(p, y)| p - y).collect();
            let shared = products(&errors, &trace.prediction);
            format!(
                r"p\, (p - y - \textstyle\sum_k (p_k - y_k) p_k) = {p} \cdot ({error} - ({shared}))"
            )
        }
        _ => format!("{} - y = {error}", symbol(trace.before.output)),
    };
    let (delta, sum) = (of_unit(r"\delta", l, j), of_unit("a", l, j));
    format!(
        r"{delta} = \frac{{\partial L}}{{\partial {sum}}} = {working} = {}",
        number(trace.deltas[l][j])
    )
}

fn hidden_delta(trace: &Trace, l: usize, j: usize) -> String {
    let layers = &trace.before.layers;
    format!(
        r"{} = \varphi'({}) \textstyle\sum_k w^{{({above})}}_{{k,{}}} \delta^{{({above})}}_k = {} \cdot ({}) = {}",
        of_unit(r"\delta", l, j),
        of_unit("a", l, j),
        j + 1,
        number(layers[l].activation.slope(trace.outputs[l][j])),
        products(layers[l + 1].weights.row(j), &trace.deltas[l + 1]),
        number(trace.deltas[l][j]),
        above = l + 2,
    )
}

fn gradients(trace: &Trace, l: usize, j: usize) -> Vec<String> {
    let delta = trace.deltas[l][j];
    let partial = |parameter: String| format!(r"\partial L / \partial {parameter}");
    let weights = trace.below(l).iter().take(MOST_TERMS).enumerate().map(|(i, &z)| {
        let gradient = number(trace.gradients[l][(i, j)]);
        format!("{} = {} = {gradient}", partial(weight(l, j, i)), products(&[delta], &[z]))
    });
    let bias = partial(of_unit("b", l, j));
    weights.chain([format!("{bias} = {} = {}", of_unit(r"\delta", l, j), number(delta))]).collect()
}

fn updates(trace: &Trace, l: usize, j: usize) -> Vec<String> {
    let (before, after) = (&trace.before.layers[l], &trace.after.layers[l]);
    let update = |parameter: String, [old, gradient, new]: [f32; 3]| {
        let step = products(&[trace.rate], &[gradient]);
        format!(r"{parameter} \leftarrow {} - {step} = {}", number(old), number(new))
    };
    let weights = (0..before.inputs().min(MOST_TERMS)).map(|i| {
        update(
            weight(l, j, i),
            [&before.weights, &trace.gradients[l], &after.weights].map(|m| m[(i, j)]),
        )
    });
    let bias = update(of_unit("b", l, j), [before.biases[j], trace.deltas[l][j], after.biases[j]]);
    weights.chain([bias]).collect()
}

#[cfg(test)]
mod tests {
    use linalg::Random;
    use nn::Network;
    use nn::plane::{Encoder, Feature, Goal, Point};
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_stage_of_every_kind_of_network_is_valid_tex() {
        let hidden: Vec<_> = Activation::VARIANTS.iter().map(|&kind| (10, kind)).collect();
        for goal in [Goal::Class(2), Goal::Class(3), Goal::Number] {
            let (scores, output) = goal.head();
            let network = Network::random(2, &hidden, scores, output, &mut Random::new(1));
            let point = Point { at: [0.5, -1e-6], target: 1.0 };
            let example = Encoder::new(&Feature::PLAIN, goal).examples(&[point]);
            for &rule in Loss::VARIANTS {
                let trace = Trace::new(&network, rule, 0.1, &example);
                for tex in stages(7).into_iter().flat_map(|stage| stage.formulas(&trace, 0)) {
                    assert_eq!(ui::tex::to_mathml(&tex, true).err(), None);
                }
            }
        }
    }
}

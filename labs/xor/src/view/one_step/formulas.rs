//! Each stage of a training step as formulas, with a [`Trace`]'s numbers filled in.

use nn::plane::Trace;
use nn::{Activation, Loss, Output};
use ui::tex::{number, term};

use super::stages::Stage;

/// A longer sum or list is cut short.
const MOST_TERMS: usize = 8;

impl Stage {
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
            Self::Delta(l) => vec![slope(trace, l, j), hidden_delta(trace, l, j)],
            Self::Gradient(l) => gradients(trace, l, j),
            Self::Update(l) => updates(trace, l, j),
            Self::Result => vec![
                format!(r"L_{{\text{{before}}}} = {before}"),
                format!(r"L_{{\text{{after}}}} = {after}"),
            ],
        }
    }
}

/// Cuts a formula before each `=` and `+` that is outside braces, so that it can wrap on a phone.
pub fn pieces(tex: &str) -> Vec<String> {
    let (mut pieces, mut depth) = (vec![String::new()], 0);
    for word in tex.split(' ') {
        if depth == 0 && matches!(word, "=" | "+") {
            // The empty group keeps the space to the left of the sign.
            pieces.push("{}".into());
        }
        depth += word.matches('{').count();
        depth -= word.matches('}').count();
        let last = pieces.len() - 1;
        pieces[last] += &format!("{word} ");
    }
    pieces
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
    let sum = format!(
        "{} = {} + {} = {}",
        of_unit("a", l, j),
        number(layer.biases[j]),
        products(&layer.weights.column(j), trace.below(l)),
        number(a),
    );
    let a = number(a);
    let applied = match layer.activation {
        Activation::Sigmoid => format!(r"1 / (1 + e^{{-({a})}})"),
        Activation::Tanh => format!(r"\tanh({a})"),
        Activation::Relu => format!(r"\max({a}, 0)"),
        Activation::Elu => format!(r"\operatorname{{ELU}}({a})"),
        Activation::Linear => of_unit("a", l, j),
        Activation::Step => format!(r"\mathbf{{1}}[{a} \ge 0]"),
    };
    let output = match trace.sums[l].len() {
        _ if l + 1 < trace.sums.len() => {
            format!("{} = {applied} = {}", of_unit("z", l, j), number(trace.outputs[l][j]))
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

/// The working of `φ′`, from the unit's output `z`.
fn slope(trace: &Trace, l: usize, j: usize) -> String {
    let (activation, output) = (trace.before.layers[l].activation, trace.outputs[l][j]);
    let (a, z) = (number(trace.sums[l][j]), term(output));
    let value = number(activation.slope(output));
    let working = match activation {
        Activation::Sigmoid => format!(r"z\,(1 - z) = {z} \cdot (1 - {z}) = {value}"),
        Activation::Tanh => format!("1 - z^2 = 1 - {{{z}}}^2 = {value}"),
        Activation::Elu if output < 0.0 => format!("z + 1 = {z} + 1 = {value}"),
        Activation::Relu | Activation::Elu => {
            let side = if output > 0.0 { ">" } else { r"\le" };
            format!(r"{value} \quad \text{{because }} {a} {side} 0")
        }
        Activation::Linear | Activation::Step => format!(r"{value} \quad \text{{for every sum}}"),
    };
    format!(r"\varphi'({}) = {working}", of_unit("a", l, j))
}

fn hidden_delta(trace: &Trace, l: usize, j: usize) -> String {
    let layers = &trace.before.layers;
    format!(
        r"{} = {} \cdot ({}) = {}",
        of_unit(r"\delta", l, j),
        number(layers[l].activation.slope(trace.outputs[l][j])),
        products(layers[l + 1].weights.row(j), &trace.deltas[l + 1]),
        number(trace.deltas[l][j]),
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

    use super::super::stages::stages;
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
                    for piece in pieces(&tex) {
                        assert_eq!(ui::tex::to_mathml(&piece, false).err(), None);
                    }
                }
            }
        }
    }
}

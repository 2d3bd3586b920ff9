//! The stages of one training step: what each is called, and what the diagram shows during it.

use nn::Output;
use nn::plane::Trace;

use crate::view::diagram::{EdgeNumbers, PointValues};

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
                "x holds its inputs. y is the target: the answer that the network should give.",
            ),
            Self::Forward(l) if l + 1 == depth => (
                "Forward to the output".into(),
                "The last layer has no activation. Its sum is the score s.",
            ),
            Self::Forward(_) => (
                format!("Forward through {layer}"),
                "A unit multiplies each input by its weight, and adds them to its bias. The activation turns this sum a into the output z.",
            ),
            Self::Predict => ("The prediction".into(), "The score becomes the network’s answer."),
            Self::Loss => {
                ("The loss".into(), "One number says how far the prediction is from the target.")
            }
            Self::Delta(l) if l + 1 == depth => (
                "Backward to the output".into(),
                "δ says how fast the loss changes with a unit’s sum. It starts here, from the error of the prediction.",
            ),
            Self::Delta(_) => (
                format!("Backward to {layer}"),
                "Multiply each δ of the next layer by the weight that leads to it. Add these up, and multiply by the activation’s slope φ′.",
            ),
            Self::Gradient(_) => (
                format!("Derivatives for {layer}"),
                "A weight’s derivative is the δ at the end of its line, times the value at the start.",
            ),
            Self::Update(_) => (
                format!("Update {layer}"),
                "Each parameter becomes its old value, minus the learning rate times its derivative.",
            ),
            Self::Result => (
                "The same point again".into(),
                "This is the point’s loss before and after the step. It is a preview: your network has not changed.",
            ),
        }
    }

    /// Forward the units show their outputs, and backward their δ as it reaches them.
    pub fn point_values(self, trace: &Trace) -> PointValues {
        let depth = trace.sums.len();
        let edges = |l: usize, values: &linalg::Matrix, meaning| {
            Some(EdgeNumbers { column: l + 1, values: values.clone(), meaning })
        };
        let weights =
            |l: usize| edges(l, &trace.before.layers.get(l)?.weights, "On the lines: weights");
        let (forward_to, back_to, edges) = match self {
            Self::Input => (0, depth, None),
            Self::Forward(l) => (l + 1, depth, weights(l)),
            Self::Predict | Self::Loss | Self::Result => (depth, depth, None),
            Self::Delta(l) => (depth, l, weights(l + 1)),
            Self::Gradient(l) => {
                (depth, l, edges(l, &trace.gradients[l], "On the lines: derivatives"))
            }
            Self::Update(l) => {
                (depth, 0, edges(l, &trace.after.layers[l].weights, "On the lines: new weights"))
            }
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
        PointValues { values, headings, edges }
    }
}

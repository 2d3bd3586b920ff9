//! One step of plain gradient descent on one point, with every number on the way kept.

use linalg::Matrix;
use serde::{Deserialize, Serialize};

use super::Examples;
use crate::{Loss, Method, Network, Optimiser, Trainer};

/// The lists have an entry for each layer of the network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub before: Network,
    pub after: Network,
    pub rule: Loss,
    pub rate: f32,
    pub input: Vec<f32>,
    pub target: Vec<f32>,
    /// `a`
    pub sums: Vec<Vec<f32>>,
    /// `z = φ(a)`
    pub outputs: Vec<Vec<f32>>,
    pub prediction: Vec<f32>,
    /// The point's loss before the step, and after it.
    pub losses: [f32; 2],
    /// `δ = ∂L/∂a`, which is also `∂L/∂b`.
    pub deltas: Vec<Vec<f32>>,
    /// `∂L/∂W`, shaped like the layer's weights.
    pub gradients: Vec<Matrix>,
}

impl Trace {
    /// `example` has one row.
    pub fn new(network: &Network, rule: Loss, rate: f32, example: &Examples) -> Self {
        let Examples { inputs, targets } = example;
        let mut trainer = Trainer::new(network.clone(), rule, Optimiser::new(Method::Sgd, rate));
        trainer.step(inputs, targets);
        let (pass, loss) = (trainer.pass.clone(), trainer.batch_score(targets).loss);
        let rows = |matrices: Vec<Matrix>| matrices.into_iter().map(Matrix::into_values).collect();
        Self {
            losses: [loss, trainer.evaluate(inputs, targets).loss],
            before: network.clone(),
            after: trainer.network,
            rule,
            rate,
            input: inputs.values().to_vec(),
            target: targets.values().to_vec(),
            sums: rows(pass.sums),
            outputs: rows(pass.outputs),
            prediction: pass.predictions.into_values(),
            deltas: rows(pass.deltas),
            gradients: pass.gradients.into_iter().map(|gradient| gradient.weights).collect(),
        }
    }

    /// What a layer reads.
    pub fn below(&self, layer: usize) -> &[f32] {
        layer.checked_sub(1).map_or(&self.input, |below| &self.outputs[below])
    }
}

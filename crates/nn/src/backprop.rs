//! The forward pass and backpropagation, written to be fast. Read `plain_backprop.rs` first.
//!
//! Forward, for each layer `l`: `aˡ = bˡ + Wˡ zˡ⁻¹` and `zˡ = φ(aˡ)`, starting from `z⁰ = x`.
//!
//! Backward, with `δˡ = ∂L/∂aˡ`, from the last layer to the first:
//!
//! ```text
//! ∂L/∂Wˡ = δˡ (zˡ⁻¹)ᵀ      ∂L/∂bˡ = δˡ      δˡ⁻¹ = (Wˡ)ᵀ δˡ ⊙ φ′(aˡ⁻¹)
//! ```
//!
//! The code handles a batch at once, one example a row, so its products are these transposed.

use linalg::{Matrix, Multiplier, Random, vector};

use crate::{Loss, Network, Score};

/// The gradient of the batch's mean loss for one layer, shaped like the layer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gradient {
    pub weights: Matrix,
    pub biases: Vec<f32>,
}

/// Every value that a network computes for a batch, by layer. Reusing it avoids allocation.
#[derive(Clone, Debug, Default)]
pub struct Pass {
    /// `a`, the weighted sums. The last layer's are the scores.
    pub sums: Vec<Matrix>,
    /// `z = φ(a)`.
    pub outputs: Vec<Matrix>,
    pub predictions: Matrix,
    /// `δ = ∂L/∂a`.
    pub deltas: Vec<Matrix>,
    pub gradients: Vec<Gradient>,
    /// The chance with which this pass dropped each hidden output.
    dropout: f32,
    /// 0 for each dropped output and `1 / (1 − dropout)` for each kept one.
    masks: Vec<Matrix>,
    multiplier: Multiplier,
}

impl Pass {
    /// Runs the network on a batch and returns its predictions.
    pub fn forward(&mut self, network: &Network, inputs: &Matrix) -> &Matrix {
        self.forward_with_dropout(network, inputs, None)
    }

    /// As [`Self::forward`], but each hidden output is set to 0 with the given chance.
    pub fn forward_with_dropout(
        &mut self,
        network: &Network,
        inputs: &Matrix,
        mut dropout: Option<(f32, &mut Random)>,
    ) -> &Matrix {
        let depth = network.layers.len();
        for matrices in [&mut self.sums, &mut self.outputs, &mut self.deltas, &mut self.masks] {
            matrices.resize_with(depth, Matrix::default);
        }
        self.dropout = dropout.as_ref().map_or(0.0, |&(chance, _)| chance);

        for (l, layer) in network.layers.iter().enumerate() {
            let below = if l == 0 { inputs } else { &self.outputs[l - 1] };
            let sums = &mut self.sums[l];
            self.multiplier.product(below, &layer.weights, sums);
            sums.add_to_each_row(&layer.biases);

            let outputs = &mut self.outputs[l];
            outputs.reshape(sums.rows(), sums.columns());
            layer.activation.apply_all(sums.values(), outputs.values_mut());
            if let Some((chance, random)) = dropout.as_mut().filter(|_| l + 1 < depth) {
                drop_out(outputs, &mut self.masks[l], *chance, random);
            }
        }
        network.output.predict(&self.sums[depth - 1], &mut self.predictions);
        &self.predictions
    }

    /// The mean loss and the accuracy of the last forward pass.
    pub fn score(&self, network: &Network, loss: Loss, targets: &Matrix) -> Score {
        let (output, scores) = (network.output, &self.sums[network.layers.len() - 1]);
        let (mut total, mut right) = (0.0, 0_u32);
        for ((s, p), y) in
            scores.each_row().zip(self.predictions.each_row()).zip(targets.each_row())
        {
            total += f64::from(loss.value(output, s, p, y));
            right += u32::from(output.class(p) == output.class(y));
        }
        let count = targets.rows().max(1) as f64;
        Score { loss: (total / count) as f32, accuracy: (f64::from(right) / count) as f32 }
    }

    /// Fills in the gradients of the mean loss, after a forward pass on the same `inputs`.
    pub fn backward(&mut self, network: &Network, loss: Loss, inputs: &Matrix, targets: &Matrix) {
        let last = &mut self.deltas[network.layers.len() - 1];
        last.reshape(self.predictions.rows(), self.predictions.columns());
        assert_eq!((last.rows(), last.columns()), (targets.rows(), targets.columns()));
        let examples = self.predictions.each_row().zip(targets.each_row());
        for (delta, (p, y)) in last.each_row_mut().zip(examples) {
            loss.gradient(network.output, p, y, delta);
        }
        vector::scale(last.values_mut(), 1.0 / targets.rows() as f32);
        self.propagate(network, inputs);
    }

    /// Carries the last of [`Self::deltas`] back through the layers.
    pub fn propagate(&mut self, network: &Network, inputs: &Matrix) {
        self.gradients.resize_with(network.layers.len(), Gradient::default);
        for (l, layer) in network.layers.iter().enumerate().rev() {
            let below = if l == 0 { inputs } else { &self.outputs[l - 1] };
            let (earlier, later) = self.deltas.split_at_mut(l);
            let (delta, gradient) = (&later[0], &mut self.gradients[l]);

            self.multiplier.transposed_product(below, delta, &mut gradient.weights);
            gradient.biases.resize(layer.units(), 0.0);
            delta.sum_rows_into(&mut gradient.biases);

            let Some(delta_below) = earlier.last_mut() else { break };
            let activation = network.layers[l - 1].activation;
            self.multiplier.product_transposed(delta, &layer.weights, delta_below);
            if self.dropout == 0.0 {
                activation.chain(below.values(), delta_below.values_mut());
            } else {
                // Dropout scaled `z`, so the slope needs `φ(a)` to be computed again.
                let units = self.sums[l - 1].values().iter().zip(self.masks[l - 1].values());
                for (delta, (&a, mask)) in delta_below.values_mut().iter_mut().zip(units) {
                    *delta *= mask * activation.slope(activation.apply(a));
                }
            }
        }
    }

    /// `∂L/∂x`, after a backward pass: for a layer below the network, or to ask which inputs matter.
    pub fn input_gradient(&mut self, network: &Network, gradient: &mut Matrix) {
        self.multiplier.product_transposed(&self.deltas[0], &network.layers[0].weights, gradient);
    }
}

/// Scaling up the outputs that are kept preserves each output's mean, so nothing changes at test time.
fn drop_out(outputs: &mut Matrix, mask: &mut Matrix, chance: f32, random: &mut Random) {
    mask.reshape(outputs.rows(), outputs.columns());
    for (z, mask) in outputs.values_mut().iter_mut().zip(mask.values_mut()) {
        *mask = f32::from(!random.chance(chance)) / (1.0 - chance);
        *z *= *mask;
    }
}

//! Backpropagation for one example, written to be read.
//!
//! Forward, for each layer: `aⱼ = bⱼ + Σᵢ wⱼᵢ zᵢ`, then `zⱼ = φ(aⱼ)`.
//!
//! Backward, with `δⱼ = ∂L/∂aⱼ`, starting from `δ = p − y` at the output:
//!
//! ```text
//! ∂L/∂wⱼᵢ = δⱼ zᵢ        ∂L/∂bⱼ = δⱼ        one layer earlier, δᵢ = φ′(aᵢ) Σⱼ wⱼᵢ δⱼ
//! ```
//!
//! Training uses [`crate::Pass`], which does the same for a whole batch at once. A test checks that
//! the two agree.

use linalg::Matrix;

use crate::{Gradient, Network};

/// The gradient of the cross-entropy loss for each layer, for the input `x` and the target `y`.
pub fn backpropagate(network: &Network, x: &[f32], y: &[f32]) -> Vec<Gradient> {
    // Forward. `z[l]` is what layer `l` reads, and `z[l + 1]` is what it gives.
    let mut z = vec![x.to_vec()];
    for (l, layer) in network.layers.iter().enumerate() {
        let mut outputs = Vec::new();
        for j in 0..layer.units() {
            let sum: f32 = (0..layer.inputs()).map(|i| layer.weights[(i, j)] * z[l][i]).sum();
            outputs.push(layer.activation.apply(layer.biases[j] + sum));
        }
        z.push(outputs);
    }

    // At the output, δ is the prediction minus the target.
    let p = network.output.prediction(&z[network.layers.len()]);
    let mut delta: Vec<f32> = (0..p.len()).map(|j| p[j] - y[j]).collect();

    // Backward, from the last layer to the first.
    let mut gradients = Vec::new();
    for (l, layer) in network.layers.iter().enumerate().rev() {
        // A weight's derivative is the value at its start times the δ at its end.
        let weights = Matrix::from_fn(layer.inputs(), layer.units(), |i, j| z[l][i] * delta[j]);
        gradients.insert(0, Gradient { weights, biases: delta.clone() });

        // The chain rule carries δ back through the weights, and then through the activation.
        if l > 0 {
            let mut earlier = Vec::new();
            for (i, &output) in z[l].iter().enumerate() {
                let sum: f32 = (0..layer.units()).map(|j| layer.weights[(i, j)] * delta[j]).sum();
                earlier.push(network.layers[l - 1].activation.slope(output) * sum);
            }
            delta = earlier;
        }
    }
    gradients
}

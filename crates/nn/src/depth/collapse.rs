//! A stack of layers with the activation `φ(a) = c·a` is one affine map.
//!
//! If the layers so far give `a = b + W x`, the next one gives
//!
//! ```text
//! b′ + W′ c (b + W x)  =  (b′ + c W′ b) + (c W′ W) x
//! ```
//!
//! which has the same form. So has the one after it, and so on to the last.

use linalg::{Matrix, Random, vector};
use serde::{Deserialize, Serialize};

use crate::{Activation, Layer, Loss, Network, Optimiser, Output, Pass};

/// A network of two inputs and one score, whose hidden outputs are multiplied by a constant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stack {
    pub network: Network,
    /// `c`
    pub gain: f32,
}

impl Stack {
    /// So that there is something to see before training, the biases are random too, and the last
    /// one puts the boundary near the middle of the unit square.
    pub fn random(hidden: &[(usize, Activation)], gain: f32, random: &mut Random) -> Self {
        let mut network = Network::random(2, hidden, 1, Output::Sigmoid, random);
        let biases = network.layers.iter_mut().flat_map(|layer| &mut layer.biases);
        biases.for_each(|bias| *bias = 0.3 * random.normal());
        let mut stack = Self { network, gain };
        let mut pass = Pass::default();
        pass.forward(&stack.layer_by_layer(), &Matrix::from_rows([[0.4, 0.4]]));
        let score = pass.sums[2 * hidden.len()][(0, 0)];
        stack.network.layers[hidden.len()].biases[0] -= score;
        stack
    }

    /// The single layer that the stack equals, if its activations are linear.
    pub fn multiplied_out(&self) -> Network {
        let mut whole = self.network.layers[0].clone();
        for next in &self.network.layers[1..] {
            let mut scaled = next.weights.clone();
            vector::scale(scaled.values_mut(), self.gain);
            let mut biases = Matrix::from_rows([&whole.biases]).times(&scaled);
            biases.add_to_each_row(&next.biases);
            whole = Layer {
                weights: whole.weights.times(&scaled),
                biases: biases.into_values(),
                activation: Activation::Linear,
            };
        }
        Network { layers: vec![whole], output: self.network.output }
    }

    /// The stack as an ordinary network, with a fixed layer `c·I` after each hidden one.
    pub fn layer_by_layer(&self) -> Network {
        let gain = |units| Layer {
            weights: Matrix::from_fn(units, units, |i, j| if i == j { self.gain } else { 0.0 }),
            biases: vec![0.0; units],
            activation: Activation::Linear,
        };
        let both =
            self.network.layers.iter().flat_map(|layer| [layer.clone(), gain(layer.units())]);
        let layers = both.take(2 * self.network.layers.len() - 1).collect();
        Network { layers, output: self.network.output }
    }

    /// One step down the cross-entropy. The gain is not learned.
    pub fn descend(&mut self, inputs: &Matrix, targets: &Matrix, optimiser: &mut Optimiser) {
        let (network, mut pass) = (self.layer_by_layer(), Pass::default());
        pass.forward(&network, inputs);
        pass.backward(&network, Loss::CrossEntropy, inputs, targets);
        optimiser.begin_step();
        let gradients = pass.gradients.iter().step_by(2);
        for (l, (layer, gradient)) in self.network.layers.iter_mut().zip(gradients).enumerate() {
            optimiser.update(2 * l, layer.weights.values_mut(), gradient.weights.values());
            optimiser.update(2 * l + 1, &mut layer.biases, &gradient.biases);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn widest_gap(activation: Activation, seed: u64) -> f32 {
        let mut random = Random::new(seed);
        let hidden: Vec<_> = (0..=seed % 4).map(|_| (2 + random.below(5), activation)).collect();
        let stack = Stack::random(&hidden, random.between(0.5, 2.0), &mut random);
        let inputs = Matrix::from_fn(50, 2, |_, _| 2.0 * random.normal());
        let [deep, flat] =
            [stack.layer_by_layer(), stack.multiplied_out()].map(|n| n.predict(&inputs));
        deep.values().iter().zip(flat.values()).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
    }

    #[test]
    fn the_multiplied_out_matrix_gives_a_linear_stacks_outputs_and_no_others() {
        for seed in 0..40 {
            assert!(widest_gap(Activation::Linear, seed) < 1e-5);
            assert!(widest_gap(Activation::Tanh, seed) > 1e-3);
        }
    }
}

//! The loss as a function of a few weights, while all the other parameters stay as they are.
//!
//! The gradient is the list of its derivatives `∂L/∂w`. A step of gradient descent, at the learning
//! rate `η`, is `w ← w − η ∂L/∂w`.

use crate::plane::Examples;
use crate::{Loss, Network, Pass};

/// Which weight: the one from input `from` of a layer to its unit `to`. All count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weight {
    pub layer: usize,
    pub from: usize,
    pub to: usize,
}

impl Weight {
    pub fn set(self, network: &mut Network, value: f32) {
        network.layers[self.layer].weights[(self.from, self.to)] = value;
    }
}

/// The mean cross-entropy of the examples, as a function of `N` weights.
#[derive(Clone, Debug, PartialEq)]
pub struct LossSurface<const N: usize> {
    pub network: Network,
    pub examples: Examples,
    pub weights: [Weight; N],
}

impl<const N: usize> LossSurface<N> {
    /// The loss when the weights have the values `w`.
    pub fn loss(&self, w: [f32; N]) -> f32 {
        let (network, pass) = self.forward(w);
        pass.score(&network, Loss::CrossEntropy, &self.examples.targets).loss
    }

    /// `∂L/∂w` for each weight, by backpropagation.
    pub fn gradient(&self, w: [f32; N]) -> [f32; N] {
        let (network, mut pass) = self.forward(w);
        pass.backward(&network, Loss::CrossEntropy, &self.examples.inputs, &self.examples.targets);
        self.weights.map(|Weight { layer, from, to }| pass.gradients[layer].weights[(from, to)])
    }

    /// The start, and then the weights after each step of gradient descent.
    pub fn descend(&self, start: [f32; N], rate: f32, steps: usize) -> Vec<[f32; N]> {
        let mut w = start;
        let mut path = vec![w];
        for _ in 0..steps {
            let gradient = self.gradient(w);
            for i in 0..N {
                w[i] -= rate * gradient[i];
            }
            path.push(w);
        }
        path
    }

    fn forward(&self, w: [f32; N]) -> (Network, Pass) {
        let (mut network, mut pass) = (self.network.clone(), Pass::default());
        for (weight, value) in self.weights.into_iter().zip(w) {
            weight.set(&mut network, value);
        }
        pass.forward(&network, &self.examples.inputs);
        (network, pass)
    }
}

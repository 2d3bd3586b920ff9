//! The chain rule, from one weight of the hidden layer to the loss of one example.
//!
//! The weight `w` changes its unit's sum `a`. That changes the unit's output `z`, then the score
//! `s`, then the probability `p`, and then the loss `L`. The derivatives of the five steps multiply:
//!
//! ```text
//! ∂L/∂w  =  ∂a/∂w · ∂z/∂a · ∂s/∂z · ∂p/∂s · ∂L/∂p
//! ```

use linalg::Matrix;

use crate::{Loss, Network, Output, Pass};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chain {
    /// `w`, `a`, `z`, `s`, `p` and `L`.
    pub values: [f32; 6],
    /// The derivative of each value with respect to the value before it.
    pub factors: [f32; 5],
}

impl Chain {
    /// For the weight from input `from` to hidden unit `to`, and the target `y`, which is 0 or 1.
    /// The network must have one hidden layer and two classes: only then is there one path.
    pub fn new(network: &Network, [from, to]: [usize; 2], x: &[f32], y: f32) -> Self {
        assert!(network.layers.len() == 2 && network.output == Output::Sigmoid);
        let (hidden, output) = (&network.layers[0], &network.layers[1]);
        let mut pass = Pass::default();
        let p = pass.forward(network, &Matrix::from_rows([x]))[(0, 0)];
        let (a, z, s) = (pass.sums[0][(0, to)], pass.outputs[0][(0, to)], pass.sums[1][(0, 0)]);
        let loss = pass.score(network, Loss::CrossEntropy, &Matrix::from_rows([[y]])).loss;
        Self {
            values: [hidden.weights[(from, to)], a, z, s, p, loss],
            factors: [
                x[from],
                hidden.activation.slope(z),
                output.weights[(to, 0)],
                p * (1.0 - p),
                if y == 1.0 { -1.0 / p } else { 1.0 / (1.0 - p) },
            ],
        }
    }

    /// `∂L/∂w`
    pub fn derivative(&self) -> f32 {
        self.factors.iter().product()
    }
}

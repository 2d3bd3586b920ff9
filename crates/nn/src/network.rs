//! The multilayer perceptron.
//!
//! Each layer computes `a = b + W z` from the outputs `z` of the layer before it, then `z = φ(a)`.
//! The last layer is affine: its sums are scores, which an [`Output`] turns into a prediction.

use linalg::{Matrix, Random};
use serde::{Deserialize, Serialize};

use crate::{Activation, Output, Pass};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// `weights[(i, j)]` joins input `i` to unit `j`. This is the lesson's `W` transposed, so that
    /// an input of 0 skips a whole row.
    pub weights: Matrix,
    pub biases: Vec<f32>,
    pub activation: Activation,
}

impl Layer {
    /// Zero biases, and normal weights whose variance keeps the signal's size from layer to layer:
    /// `2 / inputs` before a ReLU or ELU (He), otherwise `2 / (inputs + units)` (Xavier).
    pub fn random(
        inputs: usize,
        units: usize,
        activation: Activation,
        random: &mut Random,
    ) -> Self {
        let fan = match activation {
            Activation::Relu | Activation::Elu => inputs,
            _ => inputs + units,
        };
        let deviation = (2.0 / fan as f32).sqrt();
        let weights = Matrix::from_fn(inputs, units, |_, _| deviation * random.normal());
        Self { weights, biases: vec![0.0; units], activation }
    }

    pub fn inputs(&self) -> usize {
        self.weights.rows()
    }

    pub fn units(&self) -> usize {
        self.weights.columns()
    }

    pub fn parameters(&self) -> usize {
        (self.inputs() + 1) * self.units()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// The hidden layers, then the affine one that gives the scores.
    pub layers: Vec<Layer>,
    pub output: Output,
}

impl Network {
    /// `hidden` lists each hidden layer's units and activation.
    pub fn random(
        inputs: usize,
        hidden: &[(usize, Activation)],
        scores: usize,
        output: Output,
        random: &mut Random,
    ) -> Self {
        let mut width = inputs;
        let shapes = hidden.iter().copied().chain([(scores, Activation::Linear)]);
        let layers = shapes.map(|(units, activation)| {
            Layer::random(std::mem::replace(&mut width, units), units, activation, random)
        });
        Self { layers: layers.collect(), output }
    }

    /// The number of inputs, then each layer's units: `[2, 3, 2, 1]`.
    pub fn widths(&self) -> Vec<usize> {
        let inputs = self.layers.first().map(Layer::inputs);
        inputs.into_iter().chain(self.layers.iter().map(Layer::units)).collect()
    }

    pub fn parameters(&self) -> usize {
        self.layers.iter().map(Layer::parameters).sum()
    }

    /// One row of predictions for each row of `inputs`. A loop keeps a [`Pass`] instead.
    pub fn predict(&self, inputs: &Matrix) -> Matrix {
        Pass::default().forward(self, inputs).clone()
    }

    pub fn is_finite(&self) -> bool {
        self.layers.iter().all(|layer| {
            layer.weights.is_finite() && layer.biases.iter().all(|bias| bias.is_finite())
        })
    }
}

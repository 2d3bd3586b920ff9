//! A network to train and run. JavaScript writes each batch straight into its buffers.

use linalg::Matrix;
use nn::{Activation, Layer, Loss, Method, Network, Optimiser, Output, Trainer};
use runtime::Choice;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Mlp {
    trainer: Trainer,
    inputs: Matrix,
    targets: Matrix,
}

#[wasm_bindgen]
impl Mlp {
    /// `weights` holds each layer's in turn.
    #[wasm_bindgen(constructor)]
    pub fn new(
        widths: &[u32],
        mut weights: &[f32],
        activation: &str,
        softmax: bool,
        method: &str,
        rate: f32,
    ) -> Self {
        let mut layers = Vec::new();
        for shape in widths.windows(2) {
            let (inputs, units) = (shape[0] as usize, shape[1] as usize);
            let own = weights.split_off(..inputs * units).expect_throw("enough weights");
            let hidden = Activation::from_key(activation).filter(|_| !weights.is_empty());
            let activation = hidden.unwrap_or(Activation::Linear);
            layers.push(Layer {
                weights: Matrix::new(inputs, units, own.to_vec()),
                biases: vec![0.0; units],
                activation,
            });
        }
        let (output, loss) = if softmax {
            (Output::Softmax, Loss::CrossEntropy)
        } else {
            (Output::Linear, Loss::Squared)
        };
        let optimiser = Optimiser::new(Method::from_key(method).expect_throw("an optimiser"), rate);
        let trainer = Trainer::new(Network { layers, output }, loss, optimiser);
        Self { trainer, inputs: Matrix::default(), targets: Matrix::default() }
    }

    /// Where to write this many rows of inputs.
    pub fn inputs(&mut self, rows: usize, columns: usize) -> *mut f32 {
        self.inputs.reshape(rows, columns);
        self.inputs.values_mut().as_mut_ptr()
    }

    pub fn targets(&mut self, rows: usize, columns: usize) -> *mut f32 {
        self.targets.reshape(rows, columns);
        self.targets.values_mut().as_mut_ptr()
    }

    pub fn train(&mut self) {
        self.trainer.step(&self.inputs, &self.targets);
    }

    /// Where to read the predictions.
    pub fn predict(&mut self) -> *const f32 {
        self.trainer.pass.forward(&self.trainer.network, &self.inputs).values().as_ptr()
    }
}

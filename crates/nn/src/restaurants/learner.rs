//! Feature learning: `ŷ = w·tanh(b′ + W x) + b`, by Adam on the squared error.
//!
//! An L1 penalty drives the weights that a unit can do without to 0. Units then tend to keep to
//! one group of inputs each, which is what makes them readable.

use linalg::{Matrix, Random};

use super::fit::mean_and_deviation;
use crate::{Activation, Loss, Method, Network, Optimiser, Output, Pass, Trainer};

const BATCH: usize = 32;
const RATE: f32 = 0.03;
/// A round is the same number of steps for any amount of data, so that little data is not also
/// little training.
const STEPS_A_ROUND: usize = 20;

pub struct Learner {
    trainer: Trainer,
    inputs: Matrix,
    targets: Matrix,
    batch: (Matrix, Matrix),
}

impl Learner {
    pub fn new(inputs: Matrix, targets: &[f32], units: usize, l1: f32, seed: u32) -> Self {
        let (hidden, mut random) = ([(units, Activation::Tanh)], Random::stream(seed, 2));
        let mut network =
            Network::random(inputs.columns(), &hidden, 1, Output::Linear, &mut random);
        network.layers[1].biases[0] = mean_and_deviation(targets).0;
        let mut trainer = Trainer::new(network, Loss::Squared, Optimiser::new(Method::Adam, RATE));
        (trainer.regularisation.l1, trainer.random) = (l1, random);
        let targets = Matrix::new(targets.len(), 1, targets.to_vec());
        Self { trainer, inputs, targets, batch: Default::default() }
    }

    /// The rate falls in a straight line to 0 as `progress` goes from 0 to 1, so the weights settle.
    pub fn round(&mut self, progress: f32) {
        self.trainer.optimiser.rate = RATE * (1.0 - progress);
        for _ in 0..STEPS_A_ROUND {
            let rows = [(); BATCH].map(|()| self.trainer.random.below(self.inputs.rows()) as u32);
            self.batch.0.gather(&self.inputs, &rows);
            self.batch.1.gather(&self.targets, &rows);
            self.trainer.step(&self.batch.0, &self.batch.1);
        }
    }

    pub fn network(&self) -> &Network {
        &self.trainer.network
    }
}

/// The learned features: a row for each row of `inputs`, a column for each hidden unit.
pub fn hidden_outputs(network: &Network, inputs: &Matrix) -> Matrix {
    let mut pass = Pass::default();
    pass.forward(network, inputs);
    pass.outputs.swap_remove(0)
}

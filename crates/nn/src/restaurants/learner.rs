//! Feature learning: `ŷ = w·tanh(b′ + W x) + b`, by Adam on the squared error. For classes,
//! the output is a softmax and the loss is the cross-entropy.
//!
//! An L1 penalty drives the weights that a unit can do without to 0. Units then tend to keep to
//! one group of inputs each, which is what makes them readable.

use linalg::{Matrix, Random};

use super::fit::mean_and_deviation;
use crate::{Activation, Loss, Method, Network, Optimiser, Output, Pass, Trainer};

const BATCH: usize = 32;
const RATE: f32 = 0.03;
/// The same for any amount of data, so that a small training set is trained just as long.
const STEPS_PER_ROUND: usize = 20;

pub struct FeatureLearner {
    trainer: Trainer,
    inputs: Matrix,
    targets: Matrix,
    batch: (Matrix, Matrix),
}

impl FeatureLearner {
    /// Learns to predict an amount.
    pub fn new(inputs: Matrix, targets: &[f32], units: usize, l1: f32, seed: u32) -> Self {
        let column = Matrix::new(targets.len(), 1, targets.to_vec());
        let mut learner = Self::with_output(Output::Linear, inputs, column, units, l1, seed);
        learner.trainer.network.layers[1].biases[0] = mean_and_deviation(targets).0;
        learner
    }

    /// Learns to predict a class. Each row of `targets` is one-hot. With 0 `units` there is no
    /// hidden layer, and the model is softmax regression.
    pub fn classifier(inputs: Matrix, targets: Matrix, units: usize, l1: f32, seed: u32) -> Self {
        Self::with_output(Output::Softmax, inputs, targets, units, l1, seed)
    }

    fn with_output(
        output: Output,
        inputs: Matrix,
        targets: Matrix,
        units: usize,
        l1: f32,
        seed: u32,
    ) -> Self {
        let hidden = Vec::from_iter((units > 0).then_some((units, Activation::Tanh)));
        let mut random = Random::stream(seed, 2);
        let network =
            Network::random(inputs.columns(), &hidden, targets.columns(), output, &mut random);
        let loss = if output == Output::Linear { Loss::Squared } else { Loss::CrossEntropy };
        let mut trainer = Trainer::new(network, loss, Optimiser::new(Method::Adam, RATE));
        (trainer.regularisation.l1, trainer.random) = (l1, random);
        Self { trainer, inputs, targets, batch: Default::default() }
    }

    /// The rate falls in a straight line to 0 as `progress` goes from 0 to 1, so the weights settle.
    pub fn round(&mut self, progress: f32) {
        self.trainer.optimiser.rate = RATE * (1.0 - progress);
        for _ in 0..STEPS_PER_ROUND {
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

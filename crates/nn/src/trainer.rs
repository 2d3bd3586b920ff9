//! One step of gradient descent: forward, backward, update.
//!
//! It lowers `mean L + λ₁ Σ |w| + ½ λ₂ Σ w²`. Biases are not penalised.

use linalg::{Matrix, Random, vector};
use serde::{Deserialize, Serialize};

use crate::{Loss, Network, Optimiser, Pass, Score};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Regularisation {
    pub l1: f32,
    pub l2: f32,
    /// The chance that a step sets a hidden unit's output to 0; below 1.
    pub dropout: f32,
}

#[derive(Clone, Debug)]
pub struct Trainer {
    pub network: Network,
    pub loss: Loss,
    pub optimiser: Optimiser,
    pub regularisation: Regularisation,
    /// What the latest step or evaluation computed.
    pub pass: Pass,
    /// Draws the dropout masks.
    pub random: Random,
}

impl Trainer {
    pub fn new(network: Network, loss: Loss, optimiser: Optimiser) -> Self {
        let (regularisation, pass) = Default::default();
        Self { network, loss, optimiser, regularisation, pass, random: Random::new(0) }
    }

    /// Learns from one batch.
    pub fn step(&mut self, inputs: &Matrix, targets: &Matrix) {
        self.find_gradients(inputs, targets);
        self.descend();
    }

    /// The first half of a step: leaves the gradients in [`Self::pass`].
    pub fn find_gradients(&mut self, inputs: &Matrix, targets: &Matrix) {
        let chance = self.regularisation.dropout;
        let dropout = (chance > 0.0).then_some((chance, &mut self.random));
        self.pass.forward_with_dropout(&self.network, inputs, dropout);
        self.pass.backward(&self.network, self.loss, inputs, targets);
    }

    /// The second half of a step: adds the penalties' gradients and moves the parameters.
    pub fn descend(&mut self) {
        let Regularisation { l1, l2, .. } = self.regularisation;
        self.optimiser.begin_step();
        let layers = self.network.layers.iter_mut().zip(&mut self.pass.gradients);
        for (l, (layer, gradient)) in layers.enumerate() {
            let weights = layer.weights.values_mut();
            if l2 > 0.0 {
                vector::add_scaled(gradient.weights.values_mut(), l2, weights);
            }
            self.optimiser.update(2 * l, weights, gradient.weights.values());
            self.optimiser.update(2 * l + 1, &mut layer.biases, &gradient.biases);
            if l1 > 0.0 {
                shrink(weights, self.optimiser.rate * l1);
            }
        }
    }

    /// How the latest step's batch scored, before the update.
    pub fn batch_score(&self, targets: &Matrix) -> Score {
        self.pass.score(&self.network, self.loss, targets)
    }

    /// Scores the network without changing it.
    pub fn evaluate(&mut self, inputs: &Matrix, targets: &Matrix) -> Score {
        self.pass.forward(&self.network, inputs);
        self.batch_score(targets)
    }
}

/// The L1 step. Stopping at 0, where a gradient step would jump across it, makes weights vanish.
fn shrink(weights: &mut [f32], amount: f32) {
    weights.iter_mut().for_each(|w| *w -= w.clamp(-amount, amount));
}

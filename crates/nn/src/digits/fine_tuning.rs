//! Fine-fine_tuning: more gradient descent on a trained network, with a few new examples.
//!
//! The loss sees only what is in the batch, so nothing protects what the network knew before.
//! Rehearsal does: it fills most of each batch with the old training images.

use linalg::{Matrix, Random};

use super::{Distortion, Images, PIXELS};
use crate::{Loss, Method, Network, Optimiser, Trainer};

const RATE: f32 = 0.0005;
/// How many new examples, and how many old ones, each batch has.
const NEW: usize = 8;
const REHEARSED: usize = 120;

pub struct FineTuning {
    trainer: Trainer,
    new: Images,
    old: Option<Images>,
    random: Random,
}

impl FineTuning {
    /// Neither set may be empty, and the network must have a score for every label.
    pub fn new(network: Network, new: Images, old: Option<Images>, seed: u32) -> Self {
        let trainer = Trainer::new(network, Loss::CrossEntropy, Optimiser::new(Method::Adam, RATE));
        Self { trainer, new, old, random: Random::stream(seed, 2) }
    }

    pub fn step(&mut self) {
        let rows = NEW + if self.old.is_some() { REHEARSED } else { 0 };
        let classes = self.network().layers.last().map_or(0, |layer| layer.units());
        let (mut inputs, mut targets) = (Matrix::zeros(rows, PIXELS), Matrix::zeros(rows, classes));
        for row in 0..rows {
            let source = self.old.as_ref().filter(|_| row >= NEW).unwrap_or(&self.new);
            let index = self.random.below(source.len());
            // Distortion turns one drawing into many, so the network learns its shape, not its pixels.
            Distortion::random(&mut self.random)
                .apply(&source.images()[index], inputs.row_mut(row));
            targets[(row, usize::from(source.labels()[index]))] = 1.0;
        }
        self.trainer.step(&inputs, &targets);
    }

    pub fn network(&self) -> &Network {
        &self.trainer.network
    }

    pub fn examples(&self) -> &Images {
        &self.new
    }
}

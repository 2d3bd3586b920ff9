//! Stochastic gradient descent, an epoch at a time.
//!
//! An epoch shuffles the examples, cuts them into batches, and takes one step for each batch.

use std::ops::Range;

use linalg::Matrix;
use serde::{Deserialize, Serialize};

use crate::Scaling;
use crate::{Output, Pass, Trainer};

/// So many rows go through a network at once, which keeps its layers' outputs in the cache.
pub(super) const BAND: usize = 256;

/// One example a row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Examples {
    pub inputs: Matrix,
    pub targets: Matrix,
}

/// How well a network does on some examples.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    /// The mean, without any penalty on the weights.
    pub loss: f32,
    /// The accuracy; for regression `R²`, the share of the targets' variance that is explained.
    pub quality: f32,
}

/// A trainer, and the buffers that its steps reuse.
#[derive(Clone, Debug)]
pub struct Learner {
    pub trainer: Trainer,
    order: Vec<u32>,
    batch: Examples,
}

impl Learner {
    pub fn new(trainer: Trainer) -> Self {
        Self { trainer, order: Vec::new(), batch: Examples::default() }
    }

    pub fn epoch(&mut self, examples: &Examples, batch_size: usize) {
        // Starting from the same order each time means that a checkpoint needs only the trainer.
        self.order.clear();
        self.order.extend(0..examples.inputs.rows() as u32);
        self.trainer.random.shuffle(&mut self.order);
        for rows in self.order.chunks(batch_size) {
            self.batch.inputs.gather(&examples.inputs, rows);
            self.batch.targets.gather(&examples.targets, rows);
            self.trainer.step(&self.batch.inputs, &self.batch.targets);
        }
    }

    /// `None` if there are no examples.
    pub fn fit(&mut self, examples: &Examples) -> Option<Fit> {
        self.fit_watching(examples, &mut |_| ())
    }

    /// As [`Self::fit`], showing `watch` each of the forward passes.
    pub fn fit_watching(
        &mut self,
        examples: &Examples,
        watch: &mut dyn FnMut(&Pass),
    ) -> Option<Fit> {
        let count = Some(examples.inputs.rows()).filter(|&count| count > 0)?;
        let (mut loss, mut right) = (0.0, 0.0);
        for rows in bands(count) {
            copy_rows(&examples.inputs, rows.clone(), &mut self.batch.inputs);
            copy_rows(&examples.targets, rows.clone(), &mut self.batch.targets);
            let score = self.trainer.evaluate(&self.batch.inputs, &self.batch.targets);
            loss += f64::from(score.loss) * rows.len() as f64;
            right += (f64::from(score.accuracy) * rows.len() as f64).round();
            watch(&self.trainer.pass);
        }
        let loss = loss / count as f64;
        let quality = if self.trainer.network.output == Output::Linear {
            let deviation = Scaling::of(examples.targets.values()).deviation;
            1.0 - 2.0 * loss / (deviation * deviation)
        } else {
            right / count as f64
        };
        Some(Fit { loss: loss as f32, quality: quality as f32 })
    }
}

fn bands(count: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).step_by(BAND).map(move |first| first..count.min(first + BAND))
}

fn copy_rows(source: &Matrix, rows: Range<usize>, copy: &mut Matrix) {
    let width = source.columns();
    copy.reshape(rows.len(), width);
    copy.values_mut().copy_from_slice(&source.values()[rows.start * width..rows.end * width]);
}

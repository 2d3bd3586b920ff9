//! Testing a network on labelled images, a batch at a time.

use linalg::{Flow, Matrix, math, vector};
use serde::{Deserialize, Serialize};

use super::{Images, PIXELS, to_input};
use crate::{Network, Output, Pass, Score};

/// Small enough for a batch to stay in the processor's cache.
const BATCH: usize = 125;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "This network has {inputs} inputs and {scores} outputs. To read 28×28 images it needs {PIXELS} \
     inputs, and a softmax over 2 to 256 classes. Choose another."
)]
pub struct NotForImages {
    inputs: usize,
    scores: usize,
}

/// The number of classes, if the network is a classifier of 28×28 images.
pub fn classes_of(network: &Network) -> Result<usize, NotForImages> {
    let widths = network.widths();
    let [inputs, scores] = [widths.first(), widths.last()].map(|width| *width.unwrap_or(&0));
    let fits = inputs == PIXELS && (2..=256).contains(&scores) && network.output == Output::Softmax;
    fits.then_some(scores).ok_or(NotForImages { inputs, scores })
}

/// A network's answer for one image, and the right answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub label: u8,
    pub guess: u8,
    /// The probability of the guess.
    pub confidence: f32,
}

/// A network's results on a set of test images.
#[derive(Default)]
pub struct Evaluation {
    /// One for each image so far.
    pub predictions: Vec<Prediction>,
    total_loss: f64,
    pass: Pass,
    inputs: Matrix,
}

impl Evaluation {
    /// Tests on all the images at once.
    pub fn of(network: &Network, images: &Images) -> Self {
        let mut evaluation = Self::default();
        while evaluation.test_batch(network, images) == Flow::Continue {}
        evaluation
    }

    /// Tests on the next few images.
    pub fn test_batch(&mut self, network: &Network, images: &Images) -> Flow {
        let batch = self.predictions.len()..images.len().min(self.predictions.len() + BATCH);
        self.inputs.reshape(batch.len(), PIXELS);
        for (input, image) in self.inputs.each_row_mut().zip(&images.images()[batch.clone()]) {
            to_input(image, input);
        }
        let probabilities = self.pass.forward(network, &self.inputs);
        for (p, &label) in probabilities.each_row().zip(&images.labels()[batch]) {
            let guess = vector::argmax(p);
            self.predictions.push(Prediction { label, guess: guess as u8, confidence: p[guess] });
            // A class that the network has no score for counts as a very confident mistake.
            self.total_loss -= f64::from(math::ln(*p.get(usize::from(label)).unwrap_or(&1e-18)));
        }
        Flow::done_if(self.predictions.len() == images.len())
    }

    pub fn right(&self) -> usize {
        self.predictions.iter().filter(|prediction| prediction.guess == prediction.label).count()
    }

    pub fn accuracy(&self) -> f64 {
        self.right() as f64 / self.predictions.len().max(1) as f64
    }

    pub fn score(&self) -> Score {
        let loss = self.total_loss / self.predictions.len().max(1) as f64;
        Score { loss: loss as f32, accuracy: self.accuracy() as f32 }
    }

    /// `confusion[label][guess]` counts the images. It is as large as the classes that occur need.
    pub fn confusion(&self) -> Vec<Vec<u32>> {
        let highest =
            self.predictions.iter().map(|prediction| prediction.label.max(prediction.guess)).max();
        let classes = highest.map_or(0, |highest| usize::from(highest) + 1);
        let mut confusion = vec![vec![0; classes]; classes];
        for prediction in &self.predictions {
            confusion[usize::from(prediction.label)][usize::from(prediction.guess)] += 1;
        }
        confusion
    }
}

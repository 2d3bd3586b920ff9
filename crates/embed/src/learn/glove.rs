//! GloVe: dot products plus biases, fitted to the logarithms of counts by weighted least squares.
//!
//! ```text
//! e = wrd(w)·ctx(c) + b(w) + b′(c) − ln X(w, c)      L = ½ Σ f(X) e²
//! f(X) = min(1, (X / X_max)^¾)                        ∂L/∂wrd(w) = f(X) e · ctx(c)
//! ```
//!
//! The sum is over the pairs that occur. The optimiser is AdaGrad: a word's steps get shorter as its
//! squared gradients add up. The embedding is `wrd + ctx`.

use linalg::{Matrix, Random, math, rows, vector};
use text::{Corpus, WordId};

use super::TrainingSettings;
use super::cooccurrences::{Cell, Cooccurrences};
use super::learner::MeanLoss;
use super::noise::three_quarter_power;

/// The paper's 100 suits billions of words.
const X_MAX: f32 = 10.0;
/// Divides the squared gradients, so that the steps get shorter more slowly.
const ADAGRAD_SCALE: f32 = 50.0;

/// The whole algorithm, for the corpus's `words` commonest words.
pub fn train(
    corpus: &Corpus,
    words: usize,
    settings: &TrainingSettings,
    loss: &mut MeanLoss,
) -> Glove {
    let mut random = Random::new(settings.seed.into());
    let mut glove = Glove::new(words, settings, &mut random);
    let mut counts = Cooccurrences::new(corpus, words, settings, &mut random);
    for word in 0..words as WordId {
        counts.count_row(word, &mut random);
    }
    let mut batches = counts.into_batches();
    for _ in 0..settings.epochs {
        for batch in &mut batches {
            glove.fit_batch(batch, &mut random, loss);
        }
    }
    glove
}

pub struct Glove {
    rate: f32,
    wrd: Table,
    ctx: Table,
}

/// A vector and a [`Row`] for each word.
struct Table {
    vectors: Matrix,
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
struct Row {
    bias: f32,
    /// AdaGrad's sum of squared gradients. The bias and the whole vector share it.
    squares: f32,
}

impl Row {
    /// Steps the bias, and gives the factor for the vector's step.
    fn step(&mut self, gradient: f32, rate: f32) -> f32 {
        self.squares += gradient * gradient / ADAGRAD_SCALE;
        let step = -rate * gradient / self.squares.sqrt();
        self.bias += step;
        step
    }
}

impl Glove {
    pub fn new(words: usize, settings: &TrainingSettings, random: &mut Random) -> Self {
        let (dimensions, bound) = (settings.dimensions, 1.0 / settings.dimensions as f32);
        let [wrd, ctx] = [(); 2].map(|()| Table {
            vectors: Matrix::from_fn(words, dimensions, |_, _| random.between(-bound, bound)),
            rows: vec![Row { bias: 0.0, squares: 1.0 }; words],
        });
        Self { rate: settings.starting_rate(), wrd, ctx }
    }

    /// One iteration: a step on each count of the batch, in a new random order.
    pub fn fit_batch(&mut self, batch: &mut [Cell], random: &mut Random, loss: &mut MeanLoss) {
        random.shuffle(batch);
        for &Cell { words: [a, b], count } in batch.iter() {
            let weight = three_quarter_power((count / X_MAX).min(1.0));
            let log_count = math::ln(count);
            // X(a, b) = X(b, a), so each word takes a turn as the context of the other.
            loss.add(self.step(a as usize, b as usize, log_count, weight));
            loss.add(self.step(b as usize, a as usize, log_count, weight));
        }
    }

    /// One step of gradient descent on one count. Gives its loss before the step.
    fn step(&mut self, w: usize, c: usize, log_count: f32, weight: f32) -> f32 {
        let (wrd, ctx) = (self.wrd.vectors.row_mut(w), self.ctx.vectors.row_mut(c));
        let (word, context) = (&mut self.wrd.rows[w], &mut self.ctx.rows[c]);
        let error = vector::dot(wrd, ctx) + word.bias + context.bias - log_count;
        let gradient = weight * error;
        let steps = [word, context].map(|row| row.step(gradient, self.rate));
        rows::add_to_each_other(wrd, steps[0], ctx, steps[1]);
        0.5 * gradient * error
    }

    pub fn vector(&self, word: WordId) -> Vec<f32> {
        let mut sum = self.wrd.vectors.row(word as usize).to_vec();
        vector::add_scaled(&mut sum, 1.0, self.ctx.vectors.row(word as usize));
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_follows_the_finite_difference_gradient() {
        let settings =
            TrainingSettings { dimensions: 3, rate: Some(1.0), ..TrainingSettings::default() };
        // Each side's three coordinates and bias, with one of the eight nudged: before, after, loss.
        let fit = |at: usize, nudge: f32| {
            let mut glove = Glove::new(2, &settings, &mut Random::new(1));
            let entry = |glove: &mut Glove, nudge: f32| {
                let side = if at < 4 { &mut glove.wrd } else { &mut glove.ctx };
                let value =
                    side.vectors.row_mut(0).get_mut(at % 4).unwrap_or(&mut side.rows[0].bias);
                *value += nudge;
                *value
            };
            let before = entry(&mut glove, nudge);
            let loss = glove.step(0, 0, 0.9, 0.5);
            ((before - entry(&mut glove, 0.0)) * glove.wrd.rows[0].squares.sqrt(), loss)
        };
        for at in 0..8 {
            let slope = (fit(at, 0.01).1 - fit(at, -0.01).1) / 0.02;
            assert!((fit(at, 0.0).0 - slope).abs() < 1e-4, "{at}");
        }
    }
}

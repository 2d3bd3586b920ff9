//! One step of word2vec with its working shown: the plain formulas, written to be read.
//!
//! `h` is a one-hot vector times the input table `wrd`, which is one of its rows; in CBOW it is the
//! sum or mean of the context's rows.
//!
//! Each candidate `v` has a row `ctx(v)` in the output table, a score `s(v) = ctx(v)·h`,
//! and `y(v)` = 1 if it is the real word.
//!
//! ```text
//! full softmax        p(v) = exp s(v) / Σ exp s      L = −ln p(real)
//! negative sampling   p(v) = σ(s(v))                 L = −ln p(real) − Σ ln(1 − p(sampled))
//! either way          ∂L/∂ctx(v) = (p − y) h         ∂L/∂h = Σ (p − y) ctx(v)
//! ```

use linalg::{Matrix, math, vector};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use text::WordId;

use super::{Combine, Model};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
    EnumMessage,
)]
#[strum(serialize_all = "lowercase")]
pub enum Objective {
    #[strum(message = "Full softmax")]
    Softmax,
    #[strum(message = "Sampling")]
    Sampling,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    pub input: Matrix,
    pub output: Matrix,
}

/// Predict `real` from `inputs`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub inputs: Vec<WordId>,
    pub real: WordId,
    /// With `None`, every word of the vocabulary is a candidate.
    pub sampled: Option<Vec<WordId>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub word: WordId,
    pub is_real: bool,
    pub score: f32,
    pub probability: f32,
}

impl Candidate {
    /// `p − y`, which is `∂L/∂s`.
    pub fn error(&self) -> f32 {
        self.probability - f32::from(self.is_real)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Working {
    /// What each input word's row counts for in `h`.
    pub share: f32,
    pub hidden: Vec<f32>,
    pub candidates: Vec<Candidate>,
    pub loss: f32,
    /// `∂L/∂h`
    pub hidden_gradient: Vec<f32>,
}

impl Tables {
    pub fn work_out(&self, example: &Example, combine: Combine) -> Working {
        let share = if combine == Combine::Mean { 1.0 / example.inputs.len() as f32 } else { 1.0 };
        let mut hidden = vec![0.0; self.input.columns()];
        for &word in &example.inputs {
            vector::add_scaled(&mut hidden, share, self.input.row(word as usize));
        }

        let words: Vec<WordId> = match &example.sampled {
            None => (0..self.output.rows() as WordId).collect(),
            Some(sampled) => [&[example.real], &sampled[..]].concat(),
        };
        let score = |&word: &WordId| vector::dot(self.output.row(word as usize), &hidden);
        let scores: Vec<f32> = words.iter().map(score).collect();
        let mut probabilities = scores.clone();
        let loss = if example.sampled.is_none() {
            math::softmax(&mut probabilities);
            math::log_sum_exp(&scores) - scores[example.real as usize]
        } else {
            probabilities.iter_mut().for_each(|score| *score = math::sigmoid(*score));
            sampling_loss(&scores)
        };

        let mut hidden_gradient = vec![0.0; hidden.len()];
        let mut candidates = Vec::new();
        for ((word, score), probability) in words.into_iter().zip(scores).zip(probabilities) {
            let candidate = Candidate { word, is_real: word == example.real, score, probability };
            let row = self.output.row(word as usize);
            vector::add_scaled(&mut hidden_gradient, candidate.error(), row);
            candidates.push(candidate);
        }
        Working { share, hidden, candidates, loss, hidden_gradient }
    }

    /// Moves every vector that took part down its gradient.
    pub fn step(&mut self, example: &Example, working: &Working, rate: f32) {
        for candidate in &working.candidates {
            let row = self.output.row_mut(candidate.word as usize);
            vector::add_scaled(row, -rate * candidate.error(), &working.hidden);
        }
        for &word in &example.inputs {
            let row = self.input.row_mut(word as usize);
            vector::add_scaled(row, -rate * working.share, &working.hidden_gradient);
        }
    }
}

/// From the real word's score, followed by the sampled words'.
pub(super) fn sampling_loss(scores: &[f32]) -> f32 {
    math::softplus(-scores[0]) + scores[1..].iter().map(|&s| math::softplus(s)).sum::<f32>()
}

/// The sizes that decide what learning from one window costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizes {
    pub vocabulary: usize,
    pub dimensions: usize,
    pub context: usize,
    pub negatives: usize,
}

impl Sizes {
    /// Multiply-adds: `d` for each score, `2d` for its two gradients, and `2d` to read and step each
    /// input word.
    pub fn cost(self, model: Model, objective: Objective) -> f64 {
        let predictions = if model == Model::Cbow { 1 } else { self.context };
        let candidates = match objective {
            Objective::Softmax => self.vocabulary,
            Objective::Sampling => 1 + self.negatives,
        };
        let rows = 3.0 * predictions as f64 * candidates as f64 + 2.0 * self.context as f64;
        rows * self.dimensions as f64
    }
}

#[cfg(test)]
mod tests {
    use linalg::Random;

    use super::*;

    #[test]
    fn a_step_follows_the_finite_difference_gradient() {
        let mut random = Random::new(1);
        let [input, output] = [(); 2].map(|()| Matrix::from_fn(5, 3, |_, _| 0.7 * random.normal()));
        let tables = Tables { input, output };
        let contexts =
            [(vec![1], Combine::Mean), (vec![0, 3, 0], Combine::Mean), (vec![2, 4], Combine::Sum)];
        for (inputs, combine) in contexts {
            for sampled in [None, Some(vec![4, 1, 4])] {
                let example = Example { inputs: inputs.clone(), real: 2, sampled };
                let mut stepped = tables.clone();
                stepped.step(&example, &tables.work_out(&example, combine), 1.0);
                for at in 0..30 {
                    let entry = |tables: &mut Tables, nudge: f32| {
                        let table = if at < 15 { &mut tables.input } else { &mut tables.output };
                        table.values_mut()[at % 15] += nudge;
                        (table.values()[at % 15], tables.work_out(&example, combine).loss)
                    };
                    let [below, here, above] =
                        [-0.01, 0.0, 0.01].map(|by| entry(&mut tables.clone(), by));
                    let (slope, taken) =
                        ((above.1 - below.1) / 0.02, here.0 - entry(&mut stepped, 0.0).0);
                    assert!(
                        (slope - taken).abs() < 2e-3,
                        "{example:?} at {at}: {taken} for {slope}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_softmax_costs_the_vocabulary_and_sampling_does_not() {
        let sizes = |vocabulary| Sizes { vocabulary, dimensions: 100, context: 10, negatives: 5 };
        assert_eq!(sizes(1000).cost(Model::SkipGram, Objective::Softmax), 3_002_000.0);
        assert_eq!(sizes(1000).cost(Model::Cbow, Objective::Softmax), 302_000.0);
        assert_eq!(sizes(1_000_000).cost(Model::SkipGram, Objective::Sampling), 20_000.0);
    }
}

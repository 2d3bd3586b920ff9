//! GloVe: dot products plus biases, fitted to log counts by weighted least squares.
//!
//! ```text
//! e = wrd(w)·ctx(c) + b(w) + b′(c) − ln X(w, c)      L = ½ Σ f(X) e²
//! f(X) = min(1, (X / X_max)^¾)                        ∂L/∂wrd(w) = f(X) e · ctx(c)
//! ```
//!
//! The sum is over the pairs that occur. Steps are AdaGrad's: each word's shrink as its squared
//! gradients add up. The embedding is `wrd + ctx`.

use linalg::{Matrix, Random, math, rows, vector};
use text::{Corpus, WordId};

use super::Recipe;
use super::cooccurrences::{Cell, Cooccurrences};
use super::learner::MeanLoss;
use super::noise::three_quarter_power;

/// The paper's 100 suits billions of words.
const X_MAX: f32 = 10.0;
/// A word's steps have halved once its squared gradients add up to three times this.
const PATIENCE: f32 = 50.0;
/// Corpus words for each pile of cells. A pile is one call's work.
const WORDS_A_PILE: usize = 4096;

pub struct Glove {
    rate: f32,
    epochs: usize,
    /// Until every row is counted.
    counter: Option<Cooccurrences>,
    rows_counted: usize,
    /// Dealing cells into random piles, and shuffling each pile in its turn, shuffles them all.
    piles: Vec<Vec<Cell>>,
    piles_fitted: usize,
    wrd: Side,
    ctx: Side,
    random: Random,
}

/// One table, with what goes with each of its rows.
struct Side {
    vectors: Matrix,
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
struct Row {
    bias: f32,
    /// AdaGrad's sum of squared errors, one for the whole row.
    squares: f32,
}

impl Row {
    /// Steps the bias, and gives the factor for the vector's step.
    fn step(&mut self, gradient: f32, rate: f32) -> f32 {
        self.squares += gradient * gradient / PATIENCE;
        let step = -rate * gradient / self.squares.sqrt();
        self.bias += step;
        step
    }
}

impl Glove {
    pub fn new(corpus: &Corpus, words: usize, recipe: &Recipe) -> Self {
        let mut random = Random::new(recipe.seed.into());
        let bound = 1.0 / recipe.dimensions as f32;
        let [wrd, ctx] = [(); 2].map(|()| Side {
            vectors: Matrix::from_fn(words, recipe.dimensions, |_, _| {
                random.between(-bound, bound)
            }),
            rows: vec![Row { bias: 0.0, squares: 1.0 }; words],
        });
        Self {
            rate: recipe.starting_rate(),
            epochs: recipe.epochs as usize,
            counter: Some(Cooccurrences::new(corpus, words, recipe, &mut random)),
            rows_counted: 0,
            piles: vec![Vec::new(); corpus.tokens().len().div_ceil(WORDS_A_PILE)],
            piles_fitted: 0,
            wrd,
            ctx,
            random,
        }
    }

    /// Counts one word's row or fits one pile, and says whether work is left.
    pub fn advance(&mut self, loss: &mut MeanLoss) -> bool {
        if let Some(counter) = &mut self.counter {
            counter.count_row(self.rows_counted as WordId, |cell| {
                let pile = self.random.below(self.piles.len());
                self.piles[pile].push(cell);
            });
            self.rows_counted += 1;
            self.counter.take_if(|_| self.rows_counted == self.wrd.rows.len());
            return true;
        }
        let turn = self.piles_fitted % self.piles.len();
        let mut pile = std::mem::take(&mut self.piles[turn]);
        self.random.shuffle(&mut pile);
        for &Cell { words: [a, b], count } in &pile {
            let weight = three_quarter_power((count / X_MAX).min(1.0));
            let target = math::ln(count);
            loss.add(self.fit(a as usize, b as usize, target, weight));
            loss.add(self.fit(b as usize, a as usize, target, weight));
        }
        self.piles[turn] = pile;
        self.piles_fitted += 1;
        self.piles_fitted < self.epochs * self.piles.len()
    }

    /// One step on one count. Gives its loss before the step.
    fn fit(&mut self, w: usize, c: usize, log_count: f32, weight: f32) -> f32 {
        let (wrd, ctx) = (self.wrd.vectors.row_mut(w), self.ctx.vectors.row_mut(c));
        let (word, context) = (&mut self.wrd.rows[w], &mut self.ctx.rows[c]);
        let error = vector::dot(wrd, ctx) + word.bias + context.bias - log_count;
        let gradient = weight * error;
        let steps = [word, context].map(|row| row.step(gradient, self.rate));
        rows::add_to_each_other(wrd, steps[0], ctx, steps[1]);
        0.5 * gradient * error
    }

    /// The share of the rows that are counted, while that is going on.
    pub fn counting(&self) -> Option<f32> {
        self.counter.as_ref().map(|_| self.rows_counted as f32 / self.wrd.rows.len() as f32)
    }

    pub fn progress(&self) -> f32 {
        self.piles_fitted as f32 / (self.epochs * self.piles.len()) as f32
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
        let corpus = Corpus::from_lines(["a b"]);
        let recipe = Recipe { dimensions: 3, rate: Some(1.0), ..Recipe::default() };
        // Each side's three coordinates and bias, with one of the eight nudged: before, after, loss.
        let fit = |at: usize, nudge: f32| {
            let mut glove = Glove::new(&corpus, 2, &recipe);
            let entry = |glove: &mut Glove, nudge: f32| {
                let side = if at < 4 { &mut glove.wrd } else { &mut glove.ctx };
                let value =
                    side.vectors.row_mut(0).get_mut(at % 4).unwrap_or(&mut side.rows[0].bias);
                *value += nudge;
                *value
            };
            let before = entry(&mut glove, nudge);
            let loss = glove.fit(0, 0, 0.9, 0.5);
            ((before - entry(&mut glove, 0.0)) * glove.wrd.rows[0].squares.sqrt(), loss)
        };
        for at in 0..8 {
            let slope = (fit(at, 0.01).1 - fit(at, -0.01).1) / 0.02;
            assert!((fit(at, 0.0).0 - slope).abs() < 1e-4, "{at}");
        }
    }
}

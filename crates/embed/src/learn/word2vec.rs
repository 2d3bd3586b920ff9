//! Skip-gram and CBOW with negative sampling, at full speed. [`super::worked`] has one step in full.
//!
//! Both learn to tell a real pair from sampled ones. With `h` from the input table `wrd`, `ctx(v)`
//! from the output table, and `y` = 1 for the real word `v` and 0 for each of the `k` sampled ones:
//!
//! ```text
//! p = σ(ctx(v)·h)                      L = −ln p(real) − Σ ln(1 − p(sampled))
//! ctx(v) ← ctx(v) − η (p − y) h        h ← h − η Σ (p − y) ctx(v)
//! ```
//!
//! In skip-gram `h` is one word's vector, and in CBOW the mean or sum of the context's.
//!
//! Two words are each in the other's window, so skip-gram meets the same pairs whichever of them
//! does the predicting. Here every word of the context predicts the centre. They can then share
//! one draw of negatives, and a window becomes three small matrix products.

use linalg::rows::{self, Prefetcher, Rows};
use linalg::{Flow, Matrix, Random, math, vector};
use text::{Corpus, WordId};

use super::learner::MeanLoss;
use super::noise::Noise;
use super::windows::Windows;
use super::worked::sampling_loss;
use super::{Combine, Model, Table, TrainingSettings};

/// The windows of one call of `step` share a learning rate.
const WINDOWS_PER_STEP: usize = 512;
/// A logarithm costs more than the step that it measures, so few windows have their loss measured.
const WINDOWS_PER_LOSS: usize = 64;
/// This many are drawn together, so that their words' vectors come from memory together.
const WINDOWS_AHEAD: usize = 32;
/// The vectors of this many of the commonest words are used so often that they stay in the cache.
const CACHED_WORDS: WordId = 500;

pub struct Word2Vec {
    settings: TrainingSettings,
    input: Matrix,
    output: OutputLayer,
    windows: Windows,
    noise: Noise,
    random: Random,
    words_to_read: u64,
    coming: [Window; WINDOWS_AHEAD],
    prefetcher: Prefetcher,
    /// CBOW's `h`, before and after its step.
    hidden: Matrix,
    stepped: Matrix,
}

#[derive(Default)]
struct Window {
    context: Vec<WordId>,
    /// The real word, then the sampled ones.
    targets: Vec<WordId>,
}

/// The logistic regression that both models share.
#[derive(Default)]
struct OutputLayer {
    table: Matrix,
    /// A row for each `h` and a column for each target: first `ctx(v)·h`, then `η (y − p)`.
    errors: Matrix,
    scratch: Matrix,
}

impl OutputLayer {
    /// Scores each `h` against each target, and steps them all down the gradient.
    fn learn(
        &mut self,
        mut hidden: Rows,
        targets: &[WordId],
        rate: f32,
        loss: Option<&mut MeanLoss>,
    ) {
        let mut targets = Rows(&mut self.table, targets);
        rows::dots(&hidden, &targets, &mut self.errors);
        if let Some(loss) = loss {
            self.errors.each_row().for_each(|scores| loss.add(sampling_loss(scores)));
        }
        self.errors.values_mut().iter_mut().for_each(|x| *x = -rate * math::sigmoid(*x));
        self.errors.each_row_mut().for_each(|errors| errors[0] += rate);
        rows::add_products_with(&mut hidden, &self.errors, &mut targets, &mut self.scratch);
    }
}

impl Word2Vec {
    pub fn new(corpus: &Corpus, words: usize, settings: &TrainingSettings) -> Self {
        let mut random = Random::new(settings.seed.into());
        let (dimensions, bound) = (settings.dimensions, 1.0 / settings.dimensions as f32);
        Self {
            settings: settings.clone(),
            input: Matrix::from_fn(words, dimensions, |_, _| random.between(-bound, bound)),
            output: OutputLayer {
                table: Matrix::zeros(words, dimensions),
                ..OutputLayer::default()
            },
            windows: Windows::new(corpus, words, settings),
            noise: Noise::new(&corpus.counts[..words]),
            random,
            words_to_read: corpus.tokens().len() as u64 * u64::from(settings.epochs),
            coming: Default::default(),
            prefetcher: Prefetcher::from_row(CACHED_WORDS),
            hidden: Matrix::zeros(1, dimensions),
            stepped: Matrix::zeros(1, dimensions),
        }
    }

    /// Learns from a few hundred windows.
    pub fn step(&mut self, corpus: &Corpus, loss: &mut MeanLoss) -> Flow {
        let rate = self.settings.starting_rate() * (1.0 - self.progress()).max(0.004);
        let mut coming = std::mem::take(&mut self.coming);
        for first in (0..WINDOWS_PER_STEP).step_by(WINDOWS_AHEAD) {
            let drawn = self.draw(corpus, &mut coming);
            for (window, number) in coming[..drawn].iter().zip(first..) {
                let loss = number.is_multiple_of(WINDOWS_PER_LOSS).then_some(&mut *loss);
                match self.settings.model {
                    Model::Cbow => self.cbow(window, rate, loss),
                    _ => self.skip_gram(window, rate, loss),
                }
            }
            if drawn < WINDOWS_AHEAD {
                return Flow::Done;
            }
        }
        self.coming = coming;
        Flow::Continue
    }

    /// Fills in the next windows, and says how many the text still had.
    fn draw(&mut self, corpus: &Corpus, windows: &mut [Window]) -> usize {
        let (random, mut drawn) = (&mut self.random, 0);
        for Window { context, targets } in windows.iter_mut() {
            let Some(centre) = self.windows.next(corpus, random, context) else { break };
            targets.clear();
            targets.push(centre);
            self.noise.draw(self.settings.negatives, centre, random, targets);
            drawn += 1;
        }
        let targets = windows[..drawn].iter().map(|window| &window.targets[..]);
        self.prefetcher.fetch(&self.output.table, targets.clone());
        // Each centre is in its neighbours' contexts.
        self.prefetcher.fetch(&self.input, targets.map(|targets| &targets[..1]));
        drawn
    }

    fn skip_gram(&mut self, window: &Window, rate: f32, loss: Option<&mut MeanLoss>) {
        self.output.learn(Rows(&mut self.input, &window.context), &window.targets, rate, loss);
    }

    fn cbow(&mut self, window: &Window, rate: f32, loss: Option<&mut MeanLoss>) {
        let share = 1.0 / window.context.len() as f32;
        // As in gensim, every context word takes the mean's whole step, or its share of the sum's.
        // That is the gradient's direction, at a size that does not depend on the window's.
        let (forward, back) = match self.settings.combine {
            Combine::Mean => (share, 1.0),
            Combine::Sum => (1.0, share),
        };
        self.hidden.values_mut().fill(0.0);
        for &word in &window.context {
            vector::add_scaled(self.hidden.values_mut(), forward, self.input.row(word as usize));
        }
        self.stepped.gather(&self.hidden, &[0]);
        self.output.learn(Rows(&mut self.stepped, &[0]), &window.targets, rate, loss);
        let step = self.stepped.values_mut();
        vector::add_scaled(step, -1.0, self.hidden.values());
        for &word in &window.context {
            vector::add_scaled(self.input.row_mut(word as usize), back, step);
        }
    }

    pub fn progress(&self) -> f32 {
        self.windows.words_read() as f32 / self.words_to_read as f32
    }

    pub fn vector(&self, word: WordId) -> &[f32] {
        match self.settings.table {
            Table::Input => self.input.row(word as usize),
            Table::Output => self.output.table.row(word as usize),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::{Example, Tables};

    /// A window's fast step beside the sum of the worked ones, which finite differences have checked.
    #[test]
    fn a_window_takes_the_steps_of_the_worked_formulas() {
        let corpus = Corpus::from_lines(["a b c d e f"]);
        for (model, combine, inputs, input_rate) in [
            (Model::SkipGram, Combine::Mean, vec![vec![0], vec![1], vec![4]], 0.1),
            (Model::Cbow, Combine::Mean, vec![vec![0, 1, 4]], 0.3),
            (Model::Cbow, Combine::Sum, vec![vec![0, 1, 4]], 0.1 / 3.0),
        ] {
            let settings =
                TrainingSettings { model, combine, dimensions: 7, ..TrainingSettings::default() };
            let (mut fast, mut random) = (Word2Vec::new(&corpus, 6, &settings), Random::new(2));
            [fast.input, fast.output.table] =
                [(); 2].map(|()| Matrix::from_fn(6, 7, |_, _| random.normal()));
            let start = Tables { input: fast.input.clone(), output: fast.output.table.clone() };
            let window = Window { context: vec![0, 1, 4], targets: vec![2, 5, 0, 5] };
            if model == Model::Cbow {
                fast.cbow(&window, 0.1, None)
            } else {
                fast.skip_gram(&window, 0.1, None)
            }

            for (rate, is_input) in [(input_rate, true), (0.1, false)] {
                let mut slow = start.clone();
                for inputs in inputs.clone() {
                    let example = Example { inputs, real: 2, sampled: Some(vec![5, 0, 5]) };
                    slow.step(&example, &start.work_out(&example, combine), rate);
                }
                let (slow, fast) = if is_input {
                    (slow.input, &fast.input)
                } else {
                    (slow.output, &fast.output.table)
                };
                assert!(
                    vector::squared_distance(slow.values(), fast.values()) < 1e-10,
                    "{model:?}"
                );
            }
        }
    }
}

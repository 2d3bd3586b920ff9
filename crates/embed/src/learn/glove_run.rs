//! [`super::glove::train`] in small steps, so that a page can show it and pause it.

use linalg::{Flow, Random};
use text::{Corpus, WordId};

use super::TrainingSettings;
use super::cooccurrences::{Cell, Cooccurrences};
use super::glove::Glove;
use super::learner::MeanLoss;

pub struct GloveRun {
    pub glove: Glove,
    random: Random,
    words: usize,
    epochs: usize,
    /// `None` once every row is counted.
    counts: Option<Cooccurrences>,
    rows_counted: usize,
    batches: Vec<Vec<Cell>>,
    batches_fitted: usize,
}

impl GloveRun {
    pub fn new(corpus: &Corpus, words: usize, settings: &TrainingSettings) -> Self {
        let mut random = Random::new(settings.seed.into());
        Self {
            glove: Glove::new(words, settings, &mut random),
            counts: Some(Cooccurrences::new(corpus, words, settings, &mut random)),
            random,
            words,
            epochs: settings.epochs as usize,
            rows_counted: 0,
            batches: Vec::new(),
            batches_fitted: 0,
        }
    }

    /// Counts one word's row, or fits one batch.
    pub fn step(&mut self, loss: &mut MeanLoss) -> Flow {
        if let Some(counts) = &mut self.counts {
            counts.count_row(self.rows_counted as WordId, &mut self.random);
            self.rows_counted += 1;
            if let Some(counts) = self.counts.take_if(|_| self.rows_counted == self.words) {
                self.batches = counts.into_batches();
            }
            return Flow::Continue;
        }
        let next = self.batches_fitted % self.batches.len();
        self.glove.fit_batch(&mut self.batches[next], &mut self.random, loss);
        self.batches_fitted += 1;
        Flow::done_if(self.batches_fitted >= self.epochs * self.batches.len())
    }

    /// The share of the rows that are counted, while that is going on.
    pub fn counting(&self) -> Option<f32> {
        self.counts.as_ref().map(|_| self.rows_counted as f32 / self.words as f32)
    }

    pub fn progress(&self) -> f32 {
        self.batches_fitted as f32 / (self.epochs * self.batches.len()).max(1) as f32
    }
}

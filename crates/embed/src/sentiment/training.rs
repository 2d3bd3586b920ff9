//! Training the embedding classifier, by Adam on the mean cross-entropy of a batch.
//!
//! Backpropagation through the network gives `∂L/∂m` for each text. The mean passes it on to the
//! rows of that text's words, each by its share of the text:
//!
//! ```text
//! ∂L/∂wrd(word) = Σ over texts (count(word) / n) ∂L/∂m
//! ```

use linalg::{Matrix, SparseMatrix, vector};
use nn::{Loss, Method, Network, Optimiser, Score, Trainer};
use serde::{Deserialize, Serialize};

use super::model::bag;

/// How widely the texts' means spread along a coordinate, once given vectors have been rescaled.
const SPREAD: f32 = 0.1;

/// Labelled texts, each as the shares of its words.
pub struct Bags {
    shares: SparseMatrix,
    labels: Vec<bool>,
    /// With a frozen table each text's `m` never changes, so it is found once.
    means: Matrix,
}

impl Bags {
    pub fn new(words: usize) -> Self {
        let shares = SparseMatrix::with_columns(words);
        Self { shares, labels: Vec::new(), means: Matrix::default() }
    }

    pub fn push(&mut self, rows: impl Iterator<Item = u32>, positive: bool) {
        self.shares.push_row(bag(rows));
        self.labels.push(positive);
    }

    pub fn texts(&self) -> usize {
        self.labels.len()
    }

    /// Promises that `table` will not change.
    pub fn freeze(&mut self, table: &Matrix) {
        self.shares.multiply(table, &mut self.means);
    }

    /// Shifts and scales all of `table` alike, so that these texts' means lie round 0 with a set
    /// spread. Vectors come in any size, and one learning rate must suit them all.
    pub fn standardise(&self, table: &mut Matrix) {
        // A thousand texts or so measure it well enough.
        let sample = self.shares.each_row().step_by(self.texts().div_ceil(1000).max(1));
        let sample: Vec<_> = sample.filter(|shares| !shares.is_empty()).collect();
        let mut means = Matrix::zeros(sample.len(), table.columns());
        for (shares, mean) in sample.iter().zip(means.each_row_mut()) {
            table.combine_rows(shares, mean);
        }
        let centre = means.mean_row();
        let squares: f32 = means.each_row().map(|m| vector::squared_distance(m, &centre)).sum();
        let factor = SPREAD / (squares / means.values().len() as f32).sqrt();
        for row in table.each_row_mut() {
            vector::add_scaled(row, -1.0, &centre);
            vector::scale(row, if factor.is_finite() { factor } else { 1.0 });
        }
    }

    fn batch(&self, table: &Matrix, texts: &[u32], (means, targets): &mut (Matrix, Matrix)) {
        if self.means.rows() > 0 {
            means.gather(&self.means, texts);
        } else {
            means.reshape(texts.len(), table.columns());
            for (&text, mean) in texts.iter().zip(means.each_row_mut()) {
                table.combine_rows(self.shares.row(text as usize), mean);
            }
        }
        targets.reshape(texts.len(), 1);
        for (&text, target) in texts.iter().zip(targets.values_mut()) {
            *target = f32::from(self.labels[text as usize]);
        }
    }
}

/// The loss and accuracy at one moment of training.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub epoch: f32,
    pub training: Score,
    pub validation: Score,
}

pub struct EmbeddingTrainer {
    pub table: Matrix,
    /// Trains the layers after the mean.
    pub above: Trainer,
    /// The table's gradient and optimiser, unless it is frozen.
    table_training: Option<(Matrix, Optimiser)>,
    batch: (Matrix, Matrix),
    /// `∂L/∂m`, a row for each text of the batch.
    slopes: Matrix,
}

impl EmbeddingTrainer {
    pub fn new(table: Matrix, network: Network, rate: f32, frozen: bool) -> Self {
        let adam = || Optimiser::new(Method::Adam, rate);
        let table_training =
            (!frozen).then(|| (Matrix::zeros(table.rows(), table.columns()), adam()));
        let above = Trainer::new(network, Loss::CrossEntropy, adam());
        Self { table, above, table_training, batch: Default::default(), slopes: Matrix::default() }
    }

    /// Learns from one batch of texts.
    pub fn step(&mut self, bags: &Bags, texts: &[u32]) {
        self.find_gradients(bags, texts);
        self.above.descend();
        if let Some((gradient, optimiser)) = &mut self.table_training {
            optimiser.begin_step();
            optimiser.update(0, self.table.values_mut(), gradient.values());
        }
    }

    fn find_gradients(&mut self, bags: &Bags, texts: &[u32]) {
        bags.batch(&self.table, texts, &mut self.batch);
        self.above.find_gradients(&self.batch.0, &self.batch.1);
        let Some((gradient, _)) = &mut self.table_training else { return };
        self.above.pass.input_gradient(&self.above.network, &mut self.slopes);
        gradient.values_mut().fill(0.0);
        for (&text, slope) in texts.iter().zip(self.slopes.each_row()) {
            for &(row, share) in bags.shares.row(text as usize) {
                vector::add_scaled(gradient.row_mut(row as usize), share, slope);
            }
        }
    }

    /// The loss and accuracy on `most` of the texts, evenly spaced.
    pub fn score(&mut self, bags: &Bags, most: usize) -> Score {
        let stride = bags.texts().div_ceil(most).max(1);
        let texts: Vec<u32> = (0..bags.texts() as u32).step_by(stride).collect();
        bags.batch(&self.table, &texts, &mut self.batch);
        self.above.evaluate(&self.batch.0, &self.batch.1)
    }
}

#[cfg(test)]
mod tests {
    use linalg::Random;
    use nn::{Activation, Output};

    use super::*;

    fn small(frozen: bool) -> (EmbeddingTrainer, Bags) {
        let mut random = Random::new(2);
        let mut bags = Bags::new(6);
        (0..8).for_each(|i| bags.push((0..i).map(|_| random.below(6) as u32), i % 2 == 0));
        let table = Matrix::from_fn(6, 4, |_, _| random.normal());
        let network = Network::random(4, &[(5, Activation::Tanh)], 1, Output::Sigmoid, &mut random);
        (EmbeddingTrainer::new(table, network, 0.01, frozen), bags)
    }

    const ALL: &[u32] = &[0, 1, 2, 3, 4, 5, 6, 7];

    #[test]
    fn the_tables_gradient_matches_finite_differences() {
        let (mut trainer, bags) = small(false);
        trainer.find_gradients(&bags, ALL);
        let gradient = trainer.table_training.clone().unwrap().0;
        for (i, &slope) in gradient.values().iter().enumerate() {
            let mut loss_after = |nudge: f32| {
                trainer.table.values_mut()[i] += nudge;
                trainer.score(&bags, 8).loss
            };
            let (higher, lower, _) = (loss_after(0.01), loss_after(-0.02), loss_after(0.01));
            assert!(((higher - lower) / 0.02 - slope).abs() < 1e-4, "entry {i}");
        }
    }

    #[test]
    fn a_frozen_table_stays_as_it_is_while_the_rest_learns() {
        let (mut trainer, mut bags) = small(true);
        let (table, before) = (trainer.table.clone(), trainer.score(&bags, 8));
        bags.freeze(&table);
        assert_eq!(trainer.score(&bags, 8), before);
        (0..50).for_each(|_| trainer.step(&bags, ALL));
        assert!(trainer.table == table && trainer.score(&bags, 8).loss < before.loss);
    }

    #[test]
    fn standardising_forgets_the_size_and_the_origin_of_the_vectors() {
        let (EmbeddingTrainer { mut table, .. }, bags) = small(true);
        let mut moved = Matrix::from_fn(6, 4, |i, j| 30.0 * table[(i, j)] + j as f32);
        bags.standardise(&mut table);
        bags.standardise(&mut moved);
        assert!(vector::squared_distance(table.values(), moved.values()) < 1e-9);
    }
}

//! The embedding classifier: look each word up, take the mean, and give it to a small network.
//!
//! ```text
//! m = (1/n) Σᵢ wrd(wordᵢ)        z = φ(b¹ + W¹ m)        p(positive) = σ(b² + W² z)
//! ```
//!
//! `wrd` is a table with a row of `E` numbers for each of `V` words. Other words are left out.

use linalg::{Matrix, Random, vector};
use nn::{Activation, Network, Output, Pass};
use serde::{Deserialize, Serialize};
use text::classify::{Explanation, words_and_places};
use text::{Vocabulary, WordId};

/// A learned table starts uniform between plus and minus this.
const STARTING_SIZE: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    /// `V`
    pub words: usize,
    /// `E`
    pub dimensions: usize,
    /// `H`
    pub hidden: usize,
    /// Whether training leaves the table alone.
    pub frozen: bool,
}

impl Shape {
    /// The parameters of the table, the mean, the hidden layer and the output.
    pub fn layers(self) -> [usize; 4] {
        [self.words * self.dimensions, 0, (self.dimensions + 1) * self.hidden, self.hidden + 1]
    }

    pub fn parameters(self) -> usize {
        self.layers().iter().sum()
    }

    pub fn trainable(self) -> usize {
        self.layers()[usize::from(self.frozen)..].iter().sum()
    }
}

/// Which row of the table each word of a collection has, if any.
pub struct TableRows(Vec<Option<u32>>);

impl TableRows {
    pub fn new(collection: &Vocabulary, table: &Vocabulary) -> Self {
        Self(collection.words().iter().map(|word| table.id(word)).collect())
    }

    pub fn of(&self, words: &[WordId]) -> impl Iterator<Item = u32> {
        words.iter().filter_map(|&word| self.0[word as usize])
    }
}

/// `(row, its share of the text)`: with these weights, a sum of rows is the mean.
pub(super) fn bag(rows: impl Iterator<Item = u32>) -> Vec<(u32, f32)> {
    let mut rows: Vec<u32> = rows.collect();
    rows.sort_unstable();
    let share = |run: &[u32]| (run[0], run.len() as f32 / rows.len() as f32);
    rows.chunk_by(|a, b| a == b).map(share).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EmbeddingClassifier {
    pub vocabulary: Vocabulary,
    pub table: Matrix,
    pub network: Network,
}

/// Every number between a text and its log-odds.
#[derive(Clone, Debug, PartialEq)]
pub struct ForwardPass {
    /// The table's row for each known word, in the order of the text.
    pub rows: Vec<u32>,
    /// `m`
    pub mean: Vec<f32>,
    /// `z`
    pub hidden: Vec<f32>,
    pub log_odds: f32,
}

impl EmbeddingClassifier {
    pub fn random_table(words: usize, dimensions: usize, random: &mut Random) -> Matrix {
        Matrix::from_fn(words, dimensions, |_, _| random.between(-STARTING_SIZE, STARTING_SIZE))
    }

    pub fn random_network(shape: Shape, activation: Activation, random: &mut Random) -> Network {
        Network::random(shape.dimensions, &[(shape.hidden, activation)], 1, Output::Sigmoid, random)
    }

    /// Leaves the network's forward pass in `pass`, and gives `m` and the log-odds.
    fn forward(&self, rows: impl Iterator<Item = u32>, pass: &mut Pass) -> (Matrix, f32) {
        let mut mean = Matrix::zeros(1, self.table.columns());
        self.table.combine_rows(&bag(rows), mean.row_mut(0));
        pass.forward(&self.network, &mean);
        (mean, pass.sums[1][(0, 0)])
    }

    pub fn log_odds(&self, rows: impl Iterator<Item = u32>) -> f32 {
        self.forward(rows, &mut Pass::default()).1
    }

    pub fn forward_pass(&self, text: &str) -> ForwardPass {
        let words = self.vocabulary.cut(text);
        let rows: Vec<_> = words.filter_map(|word| self.vocabulary.id(&word)).collect();
        let mut pass = Pass::default();
        let (mean, log_odds) = self.forward(rows.iter().copied(), &mut pass);
        let hidden = pass.outputs[0].values().to_vec();
        ForwardPass { rows, mean: mean.into_values(), hidden, log_odds }
    }

    /// While no ReLU switches on or off, the log-odds `s` are linear in `m`. So a word's exact
    /// contribution is `∂s/∂m · wrd(word) / n`, and what is left comes from the biases.
    pub fn explain(&self, text: &str) -> Explanation {
        let (words, places) = words_and_places(text, &self.vocabulary);
        let rows: Vec<_> = words.iter().map(|word| self.vocabulary.id(word)).collect();
        let (mut pass, mut slope) = (Pass::default(), Matrix::default());
        let (mean, log_odds) = self.forward(rows.iter().flatten().copied(), &mut pass);
        pass.deltas[1] = Matrix::new(1, 1, vec![1.0]);
        pass.propagate(&self.network, &mean);
        pass.input_gradient(&self.network, &mut slope);

        let n = rows.iter().flatten().count() as f32;
        let contribution = |row| vector::dot(slope.row(0), self.table.row(row as usize)) / n;
        let contributions = rows.iter().map(|row| row.map(contribution));
        Explanation::new(text, places.into_iter().zip(contributions), log_odds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_model_has_160_289_parameters() {
        let shape = Shape { words: 10_000, dimensions: 16, hidden: 16, frozen: false };
        assert_eq!((shape.layers(), shape.parameters()), ([160_000, 0, 272, 17], 160_289));
        assert_eq!(Shape { frozen: true, ..shape }.trainable(), 289);
        let network =
            EmbeddingClassifier::random_network(shape, Activation::Relu, &mut Random::new(1));
        assert_eq!(network.parameters(), 289);
    }

    #[test]
    fn without_biases_the_contributions_are_the_whole_log_odds() {
        let mut random = Random::new(1);
        let shape = Shape { words: 3, dimensions: 5, hidden: 7, frozen: false };
        let classifier = EmbeddingClassifier {
            vocabulary: ["a", "fine", "film"].into_iter().collect(),
            table: Matrix::from_fn(3, 5, |_, _| random.normal()),
            network: EmbeddingClassifier::random_network(shape, Activation::Relu, &mut random),
        };
        let explanation = classifier.explain("A fine, fine zzz film");
        assert_eq!(explanation.contributions().count(), 4);
        assert!(
            explanation.log_odds.abs() > 0.01 && explanation.baseline.abs() < 1e-5,
            "{explanation:?}"
        );
        let pass = classifier.forward_pass("A fine, fine zzz film");
        assert_eq!((&pass.rows[..], pass.log_odds), (&[0, 1, 1, 2][..], explanation.log_odds));
        let column = classifier.table.column(0);
        assert!((pass.mean[0] - (column[0] + 2.0 * column[1] + column[2]) / 4.0).abs() < 1e-6);
        assert_eq!(classifier.explain("zzz").probability(), 0.5);
    }
}

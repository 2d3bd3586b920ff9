//! A map of some of the table's words: their first two principal components.
//!
//! A word's colour comes from counting the labelled texts that have it, not from the model. So if
//! the colours sort themselves on the map, the vectors have learned it.

use linalg::{Matrix, Pca, top_k};
use serde::{Deserialize, Serialize};
use text::Vocabulary;
use text::classify::ClassCounts;

/// The words that say most about the class, and the commonest, which say little.
const INFORMATIVE: usize = 160;
const COMMON: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapWord {
    pub word: String,
    pub at: [f32; 2],
    /// From −1, for a word that only negative texts have, to 1.
    pub leaning: f32,
}

pub struct WordMap {
    rows: Vec<u32>,
    pub words: Vec<MapWord>,
}

impl WordMap {
    /// `term_counts` are those of the table's words, commonest first, among `all` the texts.
    pub fn new(vocabulary: &Vocabulary, term_counts: &[ClassCounts], all: ClassCounts) -> Self {
        let information = term_counts.iter().map(|counts| counts.information(all) as f32);
        let informative = top_k((0..).zip(information), INFORMATIVE);
        let mut rows: Vec<u32> = informative.into_iter().map(|(row, _)| row).collect();
        let common = (0..COMMON.min(term_counts.len()) as u32).filter(|row| !rows.contains(row));
        rows.extend(common.collect::<Vec<_>>());
        let word = |&row: &u32| MapWord {
            word: vocabulary.word(row).to_owned(),
            at: [0.0; 2],
            leaning: term_counts[row as usize].leaning(all),
        };
        Self { words: rows.iter().map(word).collect(), rows }
    }

    pub fn place(&mut self, table: &Matrix) {
        let mut points = Matrix::default();
        points.gather(table, &self.rows);
        let flat = Pca::fit(&points, 2).project(&points);
        // A component's sign is arbitrary. Put the positive words on the right, and keep up as up.
        let (mut rightwards, mut upwards) = (0.0, 0.0);
        for (word, at) in self.words.iter().zip(flat.each_row()) {
            rightwards += at[0] * word.leaning;
            upwards += at[1] * word.at[1];
        }
        for (word, at) in self.words.iter_mut().zip(flat.each_row()) {
            word.at = [at[0] * rightwards.signum(), at[1] * upwards.signum()];
        }
    }
}

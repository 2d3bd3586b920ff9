//! A vector for each word, and the two questions asked of them.
//!
//! The neighbours of `v` are the words `w` with the highest `cos(v, w) = v·w / (‖v‖ ‖w‖)`.
//! `a : b :: c : ?` asks for the neighbours of `b − a + c`, each scaled to length 1 first.

use linalg::{Matrix, top_k, vector};
use text::{Vocabulary, WordId};

#[derive(Clone, Debug, PartialEq)]
pub struct WordVectors {
    /// Commonest first, where that is known.
    vocabulary: Vocabulary,
    matrix: Matrix,
    /// `1 / ‖w‖`, or 0 where an `f32` cannot hold that.
    inverse_lengths: Vec<f32>,
}

impl WordVectors {
    /// Panics unless `matrix` has one row for each word.
    pub fn new(vocabulary: Vocabulary, matrix: Matrix) -> Self {
        assert_eq!(vocabulary.len(), matrix.rows(), "one row for each word");
        let inverse = |row| Some(1.0 / vector::length(matrix.row(row))).filter(|x| x.is_normal());
        let inverse_lengths = (0..matrix.rows()).map(|row| inverse(row).unwrap_or(0.0)).collect();
        Self { vocabulary, matrix, inverse_lengths }
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    pub fn dimensions(&self) -> usize {
        self.matrix.columns()
    }

    pub fn vector(&self, word: WordId) -> &[f32] {
        self.matrix.row(word as usize)
    }

    /// The word's vector, scaled to length 1.
    pub fn unit(&self, word: WordId) -> Vec<f32> {
        let mut unit = self.vector(word).to_vec();
        vector::normalise(&mut unit);
        unit
    }

    pub fn cosine(&self, a: WordId, b: WordId) -> f32 {
        vector::cosine(self.vector(a), self.vector(b))
    }

    /// Every word with its cosine to `query`.
    pub fn cosines(&self, query: &[f32]) -> impl Iterator<Item = (WordId, f32)> + use<'_> {
        let mut query = query.to_vec();
        vector::normalise(&mut query);
        let rows = self.matrix.each_row().zip(&self.inverse_lengths);
        (0..).zip(rows.map(move |(row, &scale)| match scale {
            0.0 => vector::cosine(row, &query),
            _ => (vector::dot(row, &query) * scale).clamp(-1.0, 1.0),
        }))
    }

    /// The `k` allowed words nearest to `query`, with their cosines, nearest first.
    pub fn nearest(
        &self,
        query: &[f32],
        k: usize,
        allowed: impl Fn(WordId) -> bool,
    ) -> Vec<(WordId, f32)> {
        top_k(self.cosines(query).filter(|&(word, _)| allowed(word)), k)
    }

    /// Only the chosen words, in the order given.
    pub fn restricted(&self, words: &[WordId]) -> Self {
        let mut matrix = Matrix::default();
        matrix.gather(&self.matrix, words);
        Self::new(words.iter().map(|&word| self.vocabulary.word(word)).collect(), matrix)
    }

    /// `b − a + c`, of unit vectors.
    pub fn analogy(&self, a: WordId, b: WordId, c: WordId) -> Vec<f32> {
        let mut target = self.unit(b);
        vector::add_scaled(&mut target, -1.0, &self.unit(a));
        vector::add_scaled(&mut target, 1.0, &self.unit(c));
        target
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_go_by_angle_and_a_zero_vector_has_cosine_zero() {
        let words = ["cat", "kitten", "car", "nothing"].into_iter().collect();
        let rows = [[1.0, 0.0], [40.0, 30.0], [-1.0, 0.0], [0.0, 0.0]];
        let vectors = WordVectors::new(words, Matrix::from_rows(rows));
        let found = vectors.nearest(vectors.vector(0), 5, |word| word != 0);
        assert!(found[0].0 == 1 && (found[0].1 - 0.8).abs() < 1e-6);
        assert_eq!(found[1..], [(3, 0.0), (2, -1.0)]);
    }
}

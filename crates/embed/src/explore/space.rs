//! Questions asked in the full space, by either measure of nearness.
//!
//! By cosine, every word is first scaled to length 1. By Euclidean distance, it stays as it is.
//! The answer to a sum `Σ ±w` is the word nearest to it.

use linalg::{Matrix, top_k, vector};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use text::WordId;

use super::Term;
use crate::WordVectors;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
    EnumMessage,
)]
#[strum(serialize_all = "lowercase")]
pub enum Metric {
    #[default]
    #[strum(message = "Cosine")]
    Cosine,
    #[strum(message = "Euclidean")]
    Euclidean,
}

impl Metric {
    /// The cosine, or the distance.
    pub fn between(self, a: &[f32], b: &[f32]) -> f32 {
        match self {
            Self::Cosine => vector::cosine(a, b),
            Self::Euclidean => vector::distance(a, b),
        }
    }

    /// Turns a measurement into a score that is higher for nearer words, and back again.
    pub fn closeness(self, measured: f32) -> f32 {
        match self {
            Self::Cosine => measured,
            Self::Euclidean => -measured,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Space<'a> {
    pub vectors: &'a WordVectors,
    pub metric: Metric,
}

impl Space<'_> {
    pub fn point(self, word: WordId) -> Vec<f32> {
        match self.metric {
            Metric::Cosine => self.vectors.unit(word),
            Metric::Euclidean => self.vectors.vector(word).to_vec(),
        }
    }

    pub fn points(self, words: &[WordId]) -> Matrix {
        Matrix::from_rows(words.iter().map(|&word| self.point(word)))
    }

    pub fn sum(self, terms: &[Term]) -> Vec<f32> {
        let mut sum = vec![0.0; self.vectors.dimensions()];
        terms
            .iter()
            .for_each(|term| vector::add_scaled(&mut sum, term.sign, &self.point(term.word)));
        sum
    }

    /// The mean of `to − from` over the pairs.
    pub fn mean_offset(self, pairs: &[[WordId; 2]]) -> Vec<f32> {
        let ends = |&[from, to]: &[WordId; 2]| {
            [Term { word: to, sign: 1.0 }, Term { word: from, sign: -1.0 }]
        };
        let mut offset = self.sum(&pairs.iter().flat_map(ends).collect::<Vec<_>>());
        vector::scale(&mut offset, 1.0 / pairs.len().max(1) as f32);
        offset
    }

    fn closeness(self, target: &[f32], word: WordId) -> f32 {
        self.metric.closeness(self.metric.between(self.vectors.vector(word), target))
    }

    /// The `k` allowed words nearest to `target`, with their cosines or distances.
    pub fn nearest(
        self,
        target: &[f32],
        k: usize,
        allowed: impl Fn(WordId) -> bool,
    ) -> Vec<(WordId, f32)> {
        let words = (0..self.vectors.vocabulary().len() as WordId).filter(|&word| allowed(word));
        let best = top_k(words.map(|word| (word, self.closeness(target, word))), k);
        best.into_iter().map(|(word, score)| (word, self.metric.closeness(score))).collect()
    }

    /// The place that `word` takes among the allowed words nearest to `target`, from 1.
    pub fn rank(self, target: &[f32], word: WordId, allowed: impl Fn(WordId) -> bool) -> usize {
        let own = self.closeness(target, word);
        let others = (0..self.vectors.vocabulary().len() as WordId).filter(|&other| allowed(other));
        let ahead = others.filter(|&other| {
            let theirs = self.closeness(target, other);
            theirs > own || (theirs == own && other < word)
        });
        1 + ahead.count()
    }

    /// Each word's mean cosine or distance to the others. The odd one out comes first.
    pub fn odd_one_out(self, words: &[WordId]) -> Vec<(WordId, f32)> {
        let mean = |&word: &WordId| {
            let others = words.iter().filter(|&&other| other != word);
            let total: f32 =
                others.map(|&other| self.closeness(self.vectors.vector(word), other)).sum();
            (word, total / (words.len().max(2) - 1) as f32)
        };
        let mut means: Vec<_> = words.iter().map(mean).collect();
        means.sort_by(|a, b| a.1.total_cmp(&b.1));
        means.into_iter().map(|(word, score)| (word, self.metric.closeness(score))).collect()
    }
}

/// The mean cosine between two of the offsets: 1 if they are all parallel, about 0 if unrelated.
pub fn offset_agreement(offsets: &[Vec<f32>]) -> Option<f32> {
    let with_earlier = |i: usize| (0..i).map(move |j| vector::cosine(&offsets[i], &offsets[j]));
    let cosines: Vec<f32> = (0..offsets.len()).flat_map(with_earlier).collect();
    (!cosines.is_empty()).then(|| cosines.iter().sum::<f32>() / cosines.len() as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn vectors() -> WordVectors {
        let words = ["cat", "lion", "kitten", "truck"].into_iter().collect();
        WordVectors::new(
            words,
            Matrix::from_rows([[1.0, 0.0], [9.0, 0.0], [0.8, 0.6], [-3.0, 4.0]]),
        )
    }

    #[test]
    fn length_counts_for_distance_and_not_for_cosine() {
        let vectors = vectors();
        for (metric, order) in [(Metric::Cosine, [1, 2, 3]), (Metric::Euclidean, [2, 3, 1])] {
            let (space, other) = (Space { vectors: &vectors, metric }, |word| word != 0);
            let found = space.nearest(&space.point(0), 9, other);
            assert_eq!(found.iter().map(|&(word, _)| word).collect::<Vec<_>>(), order);
            assert_eq!(order.map(|word| space.rank(&space.point(0), word, other)), [1, 2, 3]);
        }
    }

    #[test]
    fn huge_and_tiny_vectors_have_the_same_neighbours() {
        let (ordinary, other) = (vectors(), |word| word != 0);
        for factor in [1e20, 1e37, 1e-25, 1e-40] {
            let mut matrix = ordinary.matrix().clone();
            vector::scale(matrix.values_mut(), factor);
            let scaled = WordVectors::new(ordinary.vocabulary().clone(), matrix);
            for (metric, unit) in [(Metric::Cosine, 1.0), (Metric::Euclidean, factor)] {
                let [expected, found] = [&ordinary, &scaled]
                    .map(|vectors| Space { vectors, metric })
                    .map(|space| space.nearest(&space.point(0), 3, other));
                for (expected, found) in expected.into_iter().zip(found) {
                    assert!(expected.0 == found.0 && (found.1 / unit - expected.1).abs() < 1e-3);
                }
            }
            let index = crate::explore::NeighbourIndex::new(scaled.matrix());
            let by_index = index.nearest(scaled.matrix(), scaled.vector(0), 2, other);
            for found in [by_index, scaled.nearest(scaled.vector(0), 2, other)] {
                assert!((found[1].1 - 0.8).abs() < 1e-3, "{factor}: {found:?}");
            }
        }
    }

    #[test]
    fn the_odd_one_out_is_least_like_the_rest() {
        let (word, mean) =
            Space { vectors: &vectors(), metric: Metric::Cosine }.odd_one_out(&[0, 1, 2, 3])[0];
        assert!(word == 3 && (mean + 0.4).abs() < 1e-6);
    }

    #[test]
    fn two_parallel_offsets_and_one_across_agree_by_a_third() {
        let offsets = [vec![1.0, 0.0], vec![2.0, 0.0], vec![0.0, 1.0]];
        assert_eq!(offset_agreement(&offsets), Some(1.0 / 3.0));
        assert_eq!(offset_agreement(&offsets[..1]), None);
    }
}

//! Do the vectors rank pairs of words as people do?
//!
//! Spearman's `ρ` is the correlation between two lists of ranks. Tied values share their mean rank.

use serde::{Deserialize, Serialize};

use crate::WordVectors;

/// Two words, and how alike people found them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedPair {
    pub words: [String; 2],
    pub rating: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Similarity {
    /// `None` when the pairs that are left cannot be ranked.
    pub spearman: Option<f32>,
    /// The share of the pairs whose two words both have a vector. The others are left out.
    pub coverage: f32,
}

pub fn similarity(vectors: &WordVectors, pairs: &[RatedPair]) -> Similarity {
    let id = |word| vectors.vocabulary().id(word);
    let (ratings, cosines): (Vec<f32>, Vec<f32>) = pairs
        .iter()
        .filter_map(|pair| {
            Some((pair.rating, vectors.cosine(id(&pair.words[0])?, id(&pair.words[1])?)))
        })
        .unzip();
    let coverage = ratings.len() as f32 / pairs.len().max(1) as f32;
    Similarity { spearman: spearman(&ratings, &cosines), coverage }
}

/// `None` when either list is constant.
pub fn spearman(a: &[f32], b: &[f32]) -> Option<f32> {
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |x: &[f64], y: &[f64]| x.iter().zip(y).map(|(x, y)| x * y).sum::<f64>();
    let spread = (dot(&a, &a) * dot(&b, &b)).sqrt();
    (spread > 0.0).then(|| (dot(&a, &b) / spread) as f32)
}

fn centred_ranks(values: &[f32]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&i, &j| values[i].total_cmp(&values[j]));
    let mut ranks = vec![0.0; values.len()];
    let mut below = 0;
    for ties in order.chunk_by(|&i, &j| values[i] == values[j]) {
        let rank = below as f64 + (ties.len() as f64 - values.len() as f64) / 2.0;
        ties.iter().for_each(|&i| ranks[i] = rank);
        below += ties.len();
    }
    ranks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_share_their_mean_rank() {
        // Ranks 1..5 against 1, 2, 3.5, 5, 3.5: covariance 8 over √(10 × 9.5).
        let rho = spearman(&[1.0, 2.0, 3.0, 4.0, 5.0], &[5.0, 6.0, 7.0, 8.0, 7.0]).unwrap();
        assert!((rho - 8.0 / 95_f32.sqrt()).abs() < 1e-6);
    }

    #[test]
    fn a_constant_list_has_no_correlation() {
        assert_eq!(spearman(&[1.0, 2.0], &[3.0, 3.0]), None);
        assert_eq!(spearman(&[], &[]), None);
    }
}

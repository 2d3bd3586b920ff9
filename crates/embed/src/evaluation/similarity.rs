//! Do the vectors rank pairs of words as people do?
//!
//! Spearman's `ρ` is the correlation between two lists of ranks. Tied values share their mean rank.

use serde::{Deserialize, Serialize};

use crate::{Lexicon, WordVectors};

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

impl Similarity {
    /// From what [`pair_cosines`] gave for the same pairs.
    pub fn of(pairs: &[RatedPair], cosines: &[Option<f32>]) -> Self {
        let known = pairs.iter().zip(cosines).filter_map(|(pair, &cos)| Some((pair.rating, cos?)));
        let (ratings, cosines): (Vec<f32>, Vec<f32>) = known.unzip();
        let coverage = ratings.len() as f32 / pairs.len().max(1) as f32;
        Self { spearman: spearman(&ratings, &cosines), coverage }
    }
}

pub fn similarity(vectors: &WordVectors, pairs: &[RatedPair]) -> Similarity {
    Similarity::of(pairs, &pair_cosines(vectors, pairs))
}

/// Each pair's cosine, if both words have a vector. Case is ignored.
pub fn pair_cosines(vectors: &WordVectors, pairs: &[RatedPair]) -> Vec<Option<f32>> {
    let lexicon = Lexicon::new(vectors.vocabulary());
    let id = |word| lexicon.commonest(vectors.vocabulary(), word);
    pairs
        .iter()
        .map(|pair| Some(vectors.cosine(id(&pair.words[0])?, id(&pair.words[1])?)))
        .collect()
}

/// Each value's rank, as a share from 0 for the lowest to 1 for the highest.
pub fn percentiles(values: &[f32]) -> Vec<f32> {
    let span = (values.len().max(2) - 1) as f64;
    centred_ranks(values).into_iter().map(|rank| (0.5 + rank / span) as f32).collect()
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
        assert_eq!(percentiles(&[7.0, 1.0, 7.0]), [0.75, 0.0, 0.75]);
    }

    #[test]
    fn a_constant_list_has_no_correlation() {
        assert_eq!(spearman(&[1.0, 2.0], &[3.0, 3.0]), None);
        assert_eq!(spearman(&[], &[]), None);
    }
}

//! Latent semantic indexing: comparing words, documents and queries in `k` dimensions.
//!
//! ```text
//! word w      u(w), row w of Uₖ
//! document d  Σ C[w, d] u(w)
//! query q     the mean of q[w] u(w) over its words
//! ```
//!
//! Words that are in the same documents get similar vectors, so a query can match a document that has
//! none of its words.

use linalg::{Matrix, top_k, vector};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use text::counts::Query;

use super::Latent;

/// A vector this much shorter than the longest is rounding error, and its direction is noise.
const NEGLIGIBLE: f32 = 1e-6;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
    EnumMessage,
)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    #[strum(message = "Rows")]
    Rows,
    #[strum(message = "Columns")]
    Columns,
}

/// The rows and columns of a matrix as vectors of `k` numbers.
pub struct Space {
    /// By [`Side`].
    vectors: [Matrix; 2],
}

impl Space {
    /// With `scaled`, the rows' vectors are `Uₖ Σₖ`.
    pub fn new(latent: &Latent, k: usize, scaled: bool) -> Self {
        let mut vectors = [latent.row_vectors(k, scaled), latent.column_vectors(k)];
        for matrix in &mut vectors {
            let floor = NEGLIGIBLE * matrix.each_row().map(vector::length).fold(0.0, f32::max);
            matrix
                .each_row_mut()
                .filter(|row| vector::length(row) < floor)
                .for_each(|row| row.fill(0.0));
        }
        Self { vectors }
    }

    pub fn vectors(&self, side: Side) -> &Matrix {
        &self.vectors[side as usize]
    }

    /// The query's vector, to compare with the columns'.
    pub fn fold_in(&self, latent: &Latent, query: &Query) -> Vec<f32> {
        let k = self.vectors(Side::Columns).columns();
        let (mut mean, words) = (vec![0.0; k], query.known().count() as f32);
        let has_a_vector = |row| vector::length(self.vectors(Side::Rows).row(row)) > 0.0;
        for (row, weight) in query.known().filter(|&(row, _)| has_a_vector(row)) {
            vector::add_scaled(&mut mean, weight / words, &latent.svd.u.row(row)[..k]);
        }
        mean
    }

    /// The cosine of each row or column with `target`.
    pub fn cosines(&self, side: Side, target: &[f32]) -> Vec<f32> {
        self.vectors(side).each_row().map(|other| vector::cosine(target, other)).collect()
    }

    /// The `count` rows or columns with the highest cosine to `target`.
    pub fn nearest(&self, side: Side, target: &[f32], count: usize) -> Vec<(usize, f32)> {
        top_k(self.cosines(side, target).into_iter().enumerate(), count)
    }
}

#[cfg(test)]
mod tests {
    use text::Corpus;
    use text::counts::{Weighting, column_lengths, term_document};

    use super::*;
    use crate::latent::{LatentBuilder, Method};

    #[test]
    fn lsi_finds_a_synonym_that_keyword_search_misses() {
        let lines =
            ["car engine wheel", "automobile engine wheel", "rose petal", "tulip petal stem"];
        let corpus = Corpus::from_lines(lines);
        let counts = term_document(corpus.lines().map(<[u32]>::to_vec), corpus.vocabulary.len());
        let weighting = Weighting::Count;
        let method =
            Method { weighting, smoothing: 1.0, collection: None, centred: false, rank: 4 };
        let mut builder = LatentBuilder::from_counts(counts, method);
        while builder.proceed() == linalg::Flow::Continue {}
        let latent = builder.latent();
        let space = Space::new(latent, 2, false);

        let sum_of_words = latent.weights.to_dense().transposed_times(space.vectors(Side::Rows));
        assert!(
            vector::squared_distance(sum_of_words.values(), space.vectors(Side::Columns).values())
                < 1e-9
        );

        let row_of = |word: &str| corpus.vocabulary.id(word).map(|id| id as usize);
        let query = Query::new(&["car".into()], row_of, &latent.margins, weighting);
        assert_eq!(query.scores(&latent.weights, &column_lengths(&latent.weights))[1], 0.0);
        let found = space.nearest(Side::Columns, &space.fold_in(latent, &query), 3);
        assert!(found[..2].iter().all(|&(document, cosine)| document < 2 && cosine > 0.99));
        assert!(found[2].1.abs() < 0.01);
    }
}

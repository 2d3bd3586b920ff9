//! Search: weigh the query as if it were a document, and rank the documents by their cosine to it.
//!
//! ```text
//! score(q, d) = Σₜ q[t] C[t, d] / (‖q‖ ‖C[·, d]‖)
//! ```
//!
//! Only the rows of the query's own terms are read, so the matrix serves as an inverted index.

use linalg::SparseMatrix;

use super::{Cosine, Facts, Margins, Weighting};
use crate::Vocabulary;

#[derive(Clone, Debug, PartialEq)]
pub struct QueryTerm {
    pub term: String,
    /// `None` if no document has it. It then lengthens the query, unless an IDF makes it 0.
    pub row: Option<usize>,
    pub facts: Facts,
    pub weight: f32,
}

/// Each term once, in order of first appearance.
#[derive(Clone, Debug, PartialEq)]
pub struct Query(pub Vec<QueryTerm>);

impl Query {
    /// PMI is not defined for a query, which then keeps its counts.
    pub fn new(
        terms: &[String],
        row_of: impl Fn(&str) -> Option<usize>,
        margins: &Margins,
        weighting: Weighting,
    ) -> Self {
        let weighting = if weighting.is_pmi() { Weighting::Count } else { weighting };
        let distinct: Vocabulary = terms.iter().collect();
        let mut counts = vec![0.0; distinct.len()];
        terms.iter().filter_map(|term| distinct.id(term)).for_each(|id| counts[id as usize] += 1.0);
        let weigh = |(term, count): (&String, f32)| {
            let row = row_of(term);
            let facts = margins.query_facts(row, count, terms.len());
            QueryTerm { term: term.clone(), row, facts, weight: weighting.weigh(&facts) as f32 }
        };
        Self(distinct.words().iter().zip(counts).map(weigh).collect())
    }

    pub fn length(&self) -> f32 {
        self.0.iter().fold(0.0, |sum: f32, term| sum + term.weight * term.weight).sqrt()
    }

    /// The rows and weights of the terms that some document has.
    pub fn known(&self) -> impl Iterator<Item = (usize, f32)> {
        self.0.iter().filter_map(|term| Some((term.row?, term.weight)))
    }

    /// Every document's score. `lengths` are the [`column_lengths`].
    pub fn scores(&self, weights: &SparseMatrix, lengths: &[f32]) -> Vec<f32> {
        let mut dots = vec![0.0; weights.columns()];
        for (row, weight) in self.known() {
            for &(document, entry) in weights.row(row) {
                dots[document as usize] += weight * entry;
            }
        }
        let length = self.length();
        let score =
            |(dot, other): (f32, &f32)| if dot == 0.0 { 0.0 } else { dot / (length * other) };
        dots.into_iter().zip(lengths).map(score).collect()
    }

    /// One document's score, with each term's part in it.
    pub fn explain(&self, weights: &SparseMatrix, lengths: &[f32], document: usize) -> Cosine {
        let pairs = self.0.iter().enumerate();
        let pairs =
            pairs.filter_map(|(i, term)| Some((i, term.weight, weights.get(term.row?, document))));
        Cosine::new(pairs, [self.length(), lengths[document]], |i| self.0[i].term.clone())
    }
}

pub fn column_lengths(weights: &SparseMatrix) -> Vec<f32> {
    let mut squares = vec![0.0; weights.columns()];
    for &(column, weight) in weights.each_row().flatten() {
        squares[column as usize] += f64::from(weight) * f64::from(weight);
    }
    squares.into_iter().map(|square| square.sqrt() as f32).collect()
}

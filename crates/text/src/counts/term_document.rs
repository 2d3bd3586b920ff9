//! Term × document counts: `C[t, d]` is how often term `t` occurs in document `d`.
//!
//! A column is the document's bag of words, which is the sum of its terms' one-hot vectors. LSA
//! takes the same matrix with a neighbourhood, the `±h` tokens around one place, as each document.

use std::ops::Range;

use linalg::SparseMatrix;

use crate::{Corpus, WordId};

/// Has a row for each id below `terms`, and passes over the others.
pub fn term_document<D: IntoIterator<Item = WordId>>(
    documents: impl IntoIterator<Item = D>,
    terms: usize,
) -> SparseMatrix {
    let mut bags = SparseMatrix::with_columns(terms);
    for document in documents {
        let mut ids: Vec<WordId> =
            document.into_iter().filter(|&id| (id as usize) < terms).collect();
        ids.sort_unstable();
        bags.push_row(ids.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as f32)));
    }
    bags.transposed()
}

/// Places in [`Corpus::tokens`].
#[derive(Clone, Debug, PartialEq)]
pub struct Neighbourhood {
    pub centre: usize,
    /// The centre and up to `h` tokens on each side, on the same line.
    pub span: Range<usize>,
}

/// The neighbourhoods around every `stride`th token.
pub fn neighbourhoods(corpus: &Corpus, window: usize, stride: usize) -> Vec<Neighbourhood> {
    let (mut found, mut start) = (Vec::new(), 0_usize);
    for line in corpus.lines() {
        let end = start + line.len();
        for centre in (start.next_multiple_of(stride)..end).step_by(stride) {
            let span = centre.saturating_sub(window).max(start)..end.min(centre + window + 1);
            found.push(Neighbourhood { centre, span });
        }
        start = end;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_is_a_bag_of_words() {
        let counts = term_document([vec![1, 0, 1, 7], vec![], vec![2]], 3).to_dense();
        assert_eq!(
            [0, 1, 2].map(|d| counts.column(d)),
            [[1.0, 2.0, 0.0], [0.0; 3], [0.0, 0.0, 1.0]]
        );
    }

    #[test]
    fn a_neighbourhood_stops_at_the_ends_of_its_line() {
        let corpus = Corpus::from_lines(["a b c", "d e"]);
        let spans = |stride| neighbourhoods(&corpus, 1, stride).into_iter().map(|found| found.span);
        assert!(spans(1).eq([0..2, 0..3, 1..3, 3..5, 3..5]));
        assert!(spans(2).eq([0..2, 1..3, 3..5]));
    }
}

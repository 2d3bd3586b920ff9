//! The exact nearest rows by cosine, without computing most of the cosines.
//!
//! A coarse copy of the rows gives an upper bound on each cosine. Only a row whose bound beats the
//! `k`-th best so far is scored in full, so the result is that of scoring them all.

use linalg::{Matrix, QuantisedRows, vector};

/// ```
/// let rows = linalg::Matrix::from_rows([[1.0, 0.0], [0.0, 2.0], [3.0, 4.0]]);
/// let index = embed::explore::NeighbourIndex::new(&rows);
/// assert_eq!(index.nearest(&rows, &[0.0, 1.0], 2, |_| true), [(1, 1.0), (2, 0.8)]);
/// ```
#[derive(Clone, Debug)]
pub struct NeighbourIndex(QuantisedRows);

impl NeighbourIndex {
    pub fn new(rows: &Matrix) -> Self {
        Self(QuantisedRows::new(rows))
    }

    /// The `k` allowed rows nearest to `query`, with their cosines, nearest first. `rows` is the
    /// matrix that the index was made from.
    pub fn nearest(
        &self,
        rows: &Matrix,
        query: &[f32],
        k: usize,
        allowed: impl Fn(u32) -> bool,
    ) -> Vec<(u32, f32)> {
        let mut best: Vec<(u32, f32)> = Vec::new();
        let mut to_beat = f32::NEG_INFINITY;
        self.0.sift(query, &mut |row| {
            let cosine = vector::cosine(rows.row(row), query);
            if cosine > to_beat && allowed(row as u32) {
                let place = best.partition_point(|&(_, other)| other >= cosine);
                best.insert(place, (row as u32, cosine));
                if best.len() >= k {
                    best.truncate(k);
                    to_beat = best.last().map_or(f32::INFINITY, |&(_, worst)| worst);
                }
            }
            to_beat
        });
        best
    }
}

#[cfg(test)]
mod tests {
    use linalg::top_k;

    use super::*;
    use crate::explore::clustered;

    #[test]
    fn the_index_finds_what_scoring_every_row_finds() {
        // With little noise, the differences within a cluster are finer than a byte.
        for (count, dimensions, noise) in [(4, 3, 1.0), (1003, 37, 1.5), (600, 100, 0.001)] {
            let mut rows = clustered(count, dimensions, 3, noise);
            rows.row_mut(2).fill(0.0);
            let index = NeighbourIndex::new(&rows);
            for (query, k) in rows.each_row().zip(0..40) {
                let all = (0..).zip(rows.each_row().map(|row| vector::cosine(row, query)));
                let expected = top_k(all.filter(|&(row, _)| row != 1), k);
                assert_eq!(index.nearest(&rows, query, k, |row| row != 1), expected);
            }
        }
    }
}

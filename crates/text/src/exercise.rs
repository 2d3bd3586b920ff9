//! Tables of counts small enough to work by hand, with numbers from a seed.
//!
//! ```text
//! TF-IDF   count × ln(N / df)
//! PMI      log₂ p(w, c) / (p(w) p(c))
//! cosine   u·v / (‖u‖ ‖v‖)
//! ```

use linalg::Random;

pub const ROWS: usize = 4;
pub const COLUMNS: usize = 5;

/// Words by documents or by contexts, and the cell that is asked about.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts {
    pub cells: [[u32; COLUMNS]; ROWS],
    pub row: usize,
    pub column: usize,
}

pub struct TfIdf {
    pub df: usize,
    pub idf: f64,
    pub weight: f64,
}

pub struct Pmi {
    pub row_total: u32,
    pub column_total: u32,
    pub total: u32,
    /// `p(w, c) / (p(w) p(c))`
    pub ratio: f64,
    pub pmi: f64,
}

/// Between the cell's column and the next one.
pub struct Cosine {
    pub columns: [usize; 2],
    pub dot: u32,
    pub squared_lengths: [u32; 2],
    pub cosine: f64,
}

impl Counts {
    /// Words by documents, for a TF-IDF weight and a cosine.
    pub fn documents(seed: u32) -> Self {
        Self::draw(Random::stream(seed, 1), |counts| {
            counts.tf_idf().df < COLUMNS && (0.1..0.95).contains(&counts.cosine().cosine)
        })
    }

    /// Words by contexts, for a PMI.
    pub fn contexts(seed: u32) -> Self {
        Self::draw(Random::stream(seed, 2), |counts| counts.pmi().pmi.abs() > 0.2)
    }

    /// Draws until there is no empty row or column, and the answers are `telling`: not 0 or 1,
    /// which a wrong method might also give.
    fn draw(mut random: Random, telling: fn(&Self) -> bool) -> Self {
        loop {
            let mut count = |()| if random.chance(0.3) { 0 } else { 1 + random.below(9) as u32 };
            let cells = [(); ROWS].map(|()| [(); COLUMNS].map(&mut count));
            let counts = Self { cells, row: random.below(ROWS), column: random.below(COLUMNS) };
            let is_full = cells.iter().all(|row| *row != [0; COLUMNS])
                && (0..COLUMNS).all(|column| counts.vector(column) != [0; ROWS]);
            if is_full && counts.count() >= 2 && telling(&counts) {
                return counts;
            }
        }
    }

    pub fn count(&self) -> u32 {
        self.cells[self.row][self.column]
    }

    pub fn vector(&self, column: usize) -> [u32; ROWS] {
        self.cells.map(|row| row[column])
    }

    pub fn tf_idf(&self) -> TfIdf {
        let df = self.cells[self.row].iter().filter(|&&count| count > 0).count();
        let idf = libm::log(COLUMNS as f64 / df as f64);
        TfIdf { df, idf, weight: f64::from(self.count()) * idf }
    }

    pub fn pmi(&self) -> Pmi {
        let row_total = self.cells[self.row].iter().sum();
        let column_total = self.vector(self.column).iter().sum();
        let total = self.cells.iter().flatten().sum();
        let p = |count: u32| f64::from(count) / f64::from(total);
        let ratio = p(self.count()) / (p(row_total) * p(column_total));
        Pmi { row_total, column_total, total, ratio, pmi: libm::log2(ratio) }
    }

    pub fn cosine(&self) -> Cosine {
        let columns = [self.column, (self.column + 1) % COLUMNS];
        let [u, v] = columns.map(|column| self.vector(column));
        let dot = |a: [u32; ROWS], b: [u32; ROWS]| (0..ROWS).map(|i| a[i] * b[i]).sum::<u32>();
        let squared_lengths = [dot(u, u), dot(v, v)];
        let cosine =
            f64::from(dot(u, v)) / f64::from(squared_lengths[0] * squared_lengths[1]).sqrt();
        Cosine { columns, dot: dot(u, v), squared_lengths, cosine }
    }
}

#[cfg(test)]
mod tests {
    use linalg::{Matrix, SparseMatrix, vector};

    use super::*;
    use crate::counts::{Margins, Weighting};

    fn matrix(counts: &Counts) -> Matrix {
        Matrix::from_rows(counts.cells.map(|row| row.map(|count| count as f32)))
    }

    fn weight(counts: &Counts, weighting: Weighting) -> f32 {
        let sparse = SparseMatrix::from_dense(&matrix(counts));
        weighting.apply(&sparse, &Margins::of(&sparse, 1.0)).get(counts.row, counts.column)
    }

    #[test]
    fn the_working_is_what_the_labs_compute() {
        for seed in 0..500 {
            let (documents, contexts) = (Counts::documents(seed), Counts::contexts(seed));
            let [u, v] = documents.cosine().columns.map(|column| matrix(&documents).column(column));
            for (by_hand, computed) in [
                (documents.tf_idf().weight, weight(&documents, Weighting::Tfidf)),
                (contexts.pmi().pmi, weight(&contexts, Weighting::Pmi)),
                (documents.cosine().cosine, vector::cosine(&u, &v)),
            ] {
                assert!(
                    (by_hand - f64::from(computed)).abs() < 1e-5 && by_hand.abs() >= 0.1,
                    "{seed}"
                );
            }
        }
    }
}

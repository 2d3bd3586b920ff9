//! The loop of [`Svd::of`], cut into steps of a few milliseconds. Read that function first.

use super::bands::{self, BAND_WORK};
use super::{Axes, ROUND_TRIPS, Svd, assemble, random_directions};
use crate::{Flow, Matrix, Random, SparseMatrix, vector};

/// What is being done to `Y`, a band of rows at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Multiply,
    Gram,
    Orthonormalise,
}

/// Finds an [`Svd`] in small steps.
pub struct Solver {
    rank: usize,
    transpose: SparseMatrix,
    /// `[a, b]`, if the matrix to decompose is `C − a bᵀ`, which is never written out.
    shift: Option<[Vec<f32>; 2]>,
    /// `[U, V]`. Pass `p` overwrites `bases[p % 2]`.
    bases: [Matrix; 2],
    pass: usize,
    stage: Stage,
    next_row: usize,
    /// What the shift takes from a row of the product, for each unit of that row's own shift.
    correction: Vec<f32>,
    gram: Vec<f64>,
    axes: Axes,
}

impl Solver {
    pub fn new(matrix: &SparseMatrix, rank: usize, random: &mut Random) -> Self {
        let rank = rank.min(matrix.rows()).min(matrix.columns());
        let v = random_directions(matrix, rank, random);
        let width = v.columns();
        Self {
            rank,
            transpose: matrix.transposed(),
            shift: None,
            bases: [Matrix::zeros(matrix.rows(), width), v],
            pass: 0,
            stage: Stage::Multiply,
            next_row: 0,
            correction: vec![0.0; width],
            gram: vec![0.0; width * width],
            axes: Axes::default(),
        }
    }

    /// Subtracts a number from each row first. With the rows' means, the result is the principal
    /// component analysis of the columns.
    pub fn subtracting(self, from_each_row: Vec<f32>) -> Self {
        Self { shift: Some([from_each_row, vec![1.0; self.transpose.rows()]]), ..self }
    }

    /// Does a little more, with the matrix that it was made for.
    pub fn proceed(&mut self, matrix: &SparseMatrix) -> Flow {
        if self.pass == 2 * ROUND_TRIPS {
            return Flow::Done;
        }
        let y = &mut self.bases[self.pass % 2];
        let (rows, width) = (y.rows(), y.columns());
        let mut end = rows.min(self.next_row + bands::height(width));
        let band = &mut y.values_mut()[self.next_row * width..end * width];
        match self.stage {
            Stage::Multiply => end = self.multiply(matrix),
            Stage::Gram => bands::add_to_gram(&mut self.gram, band, width),
            Stage::Orthonormalise => bands::orthonormalise(band, &self.axes),
        }
        self.next_row = end;
        if end == rows {
            self.start_next_stage(width);
        }
        Flow::done_if(self.pass == 2 * ROUND_TRIPS)
    }

    fn start_next_stage(&mut self, width: usize) {
        self.next_row = 0;
        self.stage = match self.stage {
            Stage::Multiply => Stage::Gram,
            Stage::Gram => {
                self.axes = Axes::of(&self.gram, width);
                self.gram.fill(0.0);
                Stage::Orthonormalise
            }
            Stage::Orthonormalise => {
                self.pass += 1;
                Stage::Multiply
            }
        };
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let multiplied = self.next_row as f32 / self.bases[self.pass % 2].rows().max(1) as f32;
        let within = if self.stage == Stage::Multiply { multiplied } else { 1.0 };
        (self.pass as f32 + within) / (2 * ROUND_TRIPS) as f32
    }

    /// `Y = C V`, or `Y = Cᵀ U`, for one band. Returns the row that it got to.
    fn multiply(&mut self, matrix: &SparseMatrix) -> usize {
        let side = self.pass % 2;
        let [u, v] = &mut self.bases;
        let (sparse, basis, y) =
            if side == 0 { (matrix, &*v, u) } else { (&self.transpose, &*u, v) };
        if let Some(shift) = self.shift.as_ref().filter(|_| self.next_row == 0) {
            self.correction.fill(0.0);
            for (row, &factor) in basis.each_row().zip(&shift[1 - side]) {
                vector::add_scaled(&mut self.correction, factor, row);
            }
        }
        let (mut row, mut work) = (self.next_row, 0);
        while row < sparse.rows() && work < BAND_WORK {
            basis.combine_rows(sparse.row(row), y.row_mut(row));
            if let Some(shift) = &self.shift {
                vector::add_scaled(y.row_mut(row), -shift[side][row], &self.correction);
            }
            work += (1 + sparse.row(row).len()) * basis.columns();
            row += 1;
        }
        row
    }

    /// The decomposition, once [`Self::proceed`] has said that it is done.
    pub fn finish(self) -> Svd {
        let Self { rank, bases: [u, v], axes, transpose, .. } = self;
        drop(transpose);
        assemble(u, axes, &v, rank)
    }
}

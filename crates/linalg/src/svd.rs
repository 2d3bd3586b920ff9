//! The truncated singular value decomposition, `C ≈ Uₖ Σₖ Vₖᵀ`, of a sparse matrix.
//!
//! Multiplying by `C` stretches each direction by its singular value. So random vectors that go
//! back and forth through `C` and `Cᵀ` come to span the leading directions (randomised subspace
//! iteration, after Halko, Martinsson and Tropp):
//!
//! ```text
//! V ← random
//! repeat:  U ← orthonormalise(C V),  V ← orthonormalise(Cᵀ U)
//! ```
//!
//! `Y` is orthonormalised through the eigenvectors of a small matrix: if `YᵀY = W Σ² Wᵀ`, then
//! `Y W Σ⁻¹` has orthonormal columns. In the last pass `Y = CᵀU`, so `C ≈ U Yᵀ = (U W) Σ Vᵀ`.

use std::ops::Range;

use crate::{Matrix, Random, SparseMatrix, eigen, vector};

/// Spare directions, which make the last wanted ones converge much sooner.
const OVERSAMPLING: usize = 12;
const ROUND_TRIPS: usize = 5;
/// A singular value below this share of the largest is rounding error.
const NEGLIGIBLE: f64 = 1e-5;
/// Multiplications in one step: a few milliseconds.
const STEP_WORK: usize = 8_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Svd {
    /// A row for each row of `C`. Each column has its largest coordinate positive.
    pub u: Matrix,
    /// Largest first. Beyond the matrix's rank they are 0, as are their columns of `U` and `V`.
    pub values: Vec<f32>,
    /// A row for each column of `C`.
    pub v: Matrix,
}

impl Svd {
    /// The first `rank` components, all at once.
    pub fn of(matrix: &SparseMatrix, rank: usize) -> Self {
        let mut solver = Solver::new(matrix, rank, &mut Random::new(1));
        while !solver.advance(matrix) {}
        solver.finish()
    }

    /// How many of the singular values are not 0.
    pub fn rank(&self) -> usize {
        self.values.partition_point(|&value| value > 0.0)
    }

    /// One entry of `Uₖ Σₖ Vₖᵀ`.
    pub fn reconstruct(&self, row: usize, column: usize, k: usize) -> f32 {
        let terms = self.values.iter().zip(self.u.row(row)).zip(self.v.row(column));
        terms.take(k).map(|((sigma, u), v)| u * sigma * v).sum()
    }
}

/// What is being done to `Y`, a band of rows at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Multiply,
    Measure,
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
    /// The lower triangle of `YᵀY`. Squaring doubles the range of magnitudes, hence `f64`.
    gram: Vec<f64>,
    /// `W`
    rotation: Matrix,
    values: Vec<f32>,
}

impl Solver {
    pub fn new(matrix: &SparseMatrix, rank: usize, random: &mut Random) -> Self {
        let rank = rank.min(matrix.rows()).min(matrix.columns());
        let width = rank + OVERSAMPLING;
        let v = Matrix::from_fn(matrix.columns(), width, |_, _| random.between(-1.0, 1.0));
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
            rotation: Matrix::default(),
            values: Vec::new(),
        }
    }

    /// Subtracts a number from each row first. With the rows' means, the result is the principal
    /// component analysis of the columns.
    pub fn subtracting(self, from_each_row: Vec<f32>) -> Self {
        Self { shift: Some([from_each_row, vec![1.0; self.transpose.rows()]]), ..self }
    }

    /// Does a little more with the matrix that it was made for, and says whether it has finished.
    pub fn advance(&mut self, matrix: &SparseMatrix) -> bool {
        if self.pass == 2 * ROUND_TRIPS {
            return true;
        }
        let rows = self.bases[self.pass % 2].rows();
        let band = self.next_row..rows.min(self.next_row + 1 + STEP_WORK / self.gram.len());
        self.next_row = match self.stage {
            Stage::Multiply => self.multiply(matrix),
            Stage::Measure => self.measure(band),
            Stage::Orthonormalise => self.orthonormalise(band),
        };
        if self.next_row == rows {
            self.next_row = 0;
            self.stage = match self.stage {
                Stage::Multiply => Stage::Measure,
                Stage::Measure => {
                    self.diagonalise();
                    Stage::Orthonormalise
                }
                Stage::Orthonormalise => {
                    self.pass += 1;
                    Stage::Multiply
                }
            };
        }
        self.pass == 2 * ROUND_TRIPS
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let multiplied = self.next_row as f32 / self.bases[self.pass % 2].rows().max(1) as f32;
        let within = if self.stage == Stage::Multiply { multiplied } else { 1.0 };
        (self.pass as f32 + within) / (2 * ROUND_TRIPS) as f32
    }

    /// `Y = C V`, or `Y = Cᵀ U`. Like the other stages, it returns the row that it got to.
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
        while row < sparse.rows() && work < STEP_WORK {
            basis.combine_rows(sparse.row(row), y.row_mut(row));
            if let Some(shift) = &self.shift {
                vector::add_scaled(y.row_mut(row), -shift[side][row], &self.correction);
            }
            work += (1 + sparse.row(row).len()) * basis.columns();
            row += 1;
        }
        row
    }

    /// Adds a band's share of `YᵀY`, four rows at a time so that each sum is written less often.
    fn measure(&mut self, band: Range<usize>) -> usize {
        let y = &self.bases[self.pass % 2];
        let width = y.columns();
        let mut widened = vec![0.0; 4 * width];
        for four in y.values()[band.start * width..band.end * width].chunks(4 * width) {
            widened[four.len()..].fill(0.0);
            widened.iter_mut().zip(four).for_each(|(wide, &value)| *wide = f64::from(value));
            for (i, sums) in self.gram.chunks_exact_mut(width).enumerate() {
                let [a, b, c, d] = [0, 1, 2, 3].map(|row| &widened[row * width..][..=i]);
                let (ai, bi, ci, di) = (a[i], b[i], c[i], d[i]);
                for ((((sum, a), b), c), d) in sums.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                    *sum += (ai * a + bi * b) + (ci * c + di * d);
                }
            }
        }
        band.end
    }

    /// `YᵀY = W Σ² Wᵀ`
    fn diagonalise(&mut self) {
        let width = self.correction.len();
        let found = eigen::symmetric(width, |i, j| self.gram[i.max(j) * width + i.min(j)]);
        let floor = found.values[0] * NEGLIGIBLE * NEGLIGIBLE;
        let root = |&square: &f64| if square > floor.max(0.0) { square.sqrt() as f32 } else { 0.0 };
        self.values = found.values.iter().map(root).collect();
        self.rotation = found.vectors.transposed();
        self.gram.fill(0.0);
    }

    /// `Y ← Y W Σ⁻¹`
    fn orthonormalise(&mut self, band: Range<usize>) -> usize {
        let y = &mut self.bases[self.pass % 2];
        let width = y.columns();
        let rows = &mut y.values_mut()[band.start * width..band.end * width];
        let turned = Matrix::new(band.len(), width, rows.to_vec()).times(&self.rotation);
        let inverses: Vec<f32> =
            self.values.iter().map(|&sigma| if sigma > 0.0 { 1.0 / sigma } else { 0.0 }).collect();
        for (row, turned) in rows.chunks_exact_mut(width).zip(turned.each_row()) {
            for ((value, turned), inverse) in row.iter_mut().zip(turned).zip(&inverses) {
                *value = turned * inverse;
            }
        }
        band.end
    }

    /// The decomposition, once [`Self::advance`] has said that it has finished.
    pub fn finish(self) -> Svd {
        let Self { rank, bases: [u, v], rotation, mut values, transpose, .. } = self;
        drop(transpose);
        values.truncate(rank);
        let u = u.times(&rotation);
        // A component and its negative fit equally well, so its largest coordinate decides.
        let mut largest = vec![0.0_f32; rank];
        for row in u.each_row() {
            for (largest, &value) in largest.iter_mut().zip(row) {
                *largest = if value.abs() > largest.abs() { value } else { *largest };
            }
        }
        let sign = |i: usize| if values[i] > 0.0 { largest[i].signum() } else { 0.0 };
        let [u, v] = [u, v]
            .map(|basis| Matrix::from_fn(basis.rows(), rank, |row, i| sign(i) * basis[(row, i)]));
        Svd { u, values, v }
    }
}

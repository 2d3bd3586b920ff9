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
//!
//! [`Solver`] gives the same bits in small steps, so that a page can show progress and cancel.

mod bands;
mod solver;

pub use solver::Solver;

use crate::{Matrix, Random, SparseMatrix, eigen};

/// Spare directions, which make the last wanted ones converge much sooner.
const OVERSAMPLING: usize = 12;
const ROUND_TRIPS: usize = 5;
/// A singular value below this share of the largest is rounding error.
const NEGLIGIBLE: f64 = 1e-5;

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
    /// The first `rank` components of `c`.
    pub fn of(c: &SparseMatrix, rank: usize) -> Self {
        let rank = rank.min(c.rows()).min(c.columns());
        let c_transposed = c.transposed();
        let mut u = Matrix::default();
        let mut v = random_directions(c, rank, &mut Random::new(1));
        let mut axes = Axes::default();
        for _ in 0..ROUND_TRIPS {
            (u, _) = iterate(c, &v);
            (v, axes) = iterate(&c_transposed, &u);
        }
        assemble(u, axes, &v, rank)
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

fn random_directions(c: &SparseMatrix, rank: usize, random: &mut Random) -> Matrix {
    Matrix::from_fn(c.columns(), rank + OVERSAMPLING, |_, _| random.between(-1.0, 1.0))
}

/// One iteration: `Y = C × directions`, with its columns made orthonormal.
fn iterate(c: &SparseMatrix, directions: &Matrix) -> (Matrix, Axes) {
    let mut y = Matrix::zeros(c.rows(), directions.columns());
    c.multiply(directions, &mut y);
    let axes = Axes::of(&bands::gram(&y), y.columns());
    bands::orthonormalise(y.values_mut(), &axes);
    (y, axes)
}

/// `W` and `Σ` in `YᵀY = W Σ² Wᵀ`.
#[derive(Default)]
struct Axes {
    w: Matrix,
    sigma: Vec<f32>,
}

impl Axes {
    /// `gram` is the lower triangle of `YᵀY`, row by row.
    fn of(gram: &[f64], width: usize) -> Self {
        let found = eigen::symmetric(width, |i, j| gram[i.max(j) * width + i.min(j)]);
        let floor = found.values[0] * NEGLIGIBLE * NEGLIGIBLE;
        let root = |&square: &f64| if square > floor.max(0.0) { square.sqrt() as f32 } else { 0.0 };
        Self { w: found.vectors.transposed(), sigma: found.values.iter().map(root).collect() }
    }
}

/// The first `rank` components of `(U W) Σ Vᵀ`.
fn assemble(mut u: Matrix, axes: Axes, v: &Matrix, rank: usize) -> Svd {
    u = u.times(&axes.w);
    let values = axes.sigma[..rank].to_vec();
    // A component and its negative fit equally well, so its largest coordinate decides.
    let mut largest = vec![0.0_f32; rank];
    for row in u.each_row() {
        for (largest, &value) in largest.iter_mut().zip(row) {
            *largest = if value.abs() > largest.abs() { value } else { *largest };
        }
    }
    let sign = |i: usize| if values[i] > 0.0 { largest[i].signum() } else { 0.0 };
    let signed = |m: &Matrix| Matrix::from_fn(m.rows(), rank, |row, i| sign(i) * m[(row, i)]);
    Svd { u: signed(&u), v: signed(v), values }
}

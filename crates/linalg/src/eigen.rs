//! Eigenvectors of a small symmetric matrix.

use nalgebra::DMatrix;

use crate::Matrix;

pub struct Eigen {
    /// Largest first.
    pub values: Vec<f64>,
    /// One unit vector a row, each with its largest coordinate positive.
    pub vectors: Matrix,
}

/// Decomposes the `size`×`size` symmetric matrix whose entries `entry` gives.
/// A matrix that is not finite counts as zero.
pub fn symmetric(size: usize, entry: impl Fn(usize, usize) -> f64) -> Eigen {
    if size == 0 {
        return Eigen { values: Vec::new(), vectors: Matrix::default() };
    }
    let mut matrix = DMatrix::from_fn(size, size, entry);
    if !matrix.iter().all(|value| value.is_finite()) {
        matrix.fill(0.0);
    }
    let found = matrix.symmetric_eigen();
    let mut order: Vec<usize> = (0..size).collect();
    order.sort_by(|&a, &b| found.eigenvalues[b].total_cmp(&found.eigenvalues[a]));

    let vectors = Matrix::from_rows(order.iter().map(|&which| {
        let vector = found.eigenvectors.column(which);
        let sign = vector[vector.iamax()].signum();
        vector.iter().map(|value| (sign * value) as f32).collect::<Vec<_>>()
    }));
    Eigen { values: order.iter().map(|&which| found.eigenvalues[which]).collect(), vectors }
}

//! Principal component analysis: the directions in which points vary most.
//!
//! With the mean subtracted from each row of `X`, they are the leading eigenvectors of the
//! covariance `XᵀX / n`, and each eigenvalue is the variance along its direction.

use crate::{Matrix, eigen, vector};

#[derive(Clone, Debug, PartialEq)]
pub struct Pca {
    pub mean: Vec<f32>,
    /// One unit direction a row. Directions beyond what the points span are zero.
    pub components: Matrix,
    /// The variance along each component.
    pub variances: Vec<f32>,
    /// The variance in all directions together.
    pub total_variance: f32,
}

impl Pca {
    /// Finds `count` components of the rows of `points`.
    pub fn fit(points: &Matrix, count: usize) -> Self {
        let mean = points.mean_row();
        let centred = centre(points, &mean);
        // With fewer points than dimensions `XXᵀ` is the smaller problem. It has the same
        // eigenvalues, and `Xᵀu` turns its eigenvector `u` into a component.
        let few_points = points.rows() < points.columns();
        let tall = if few_points { &centred.transposed() } else { &centred };
        let products = tall.transposed_times(tall);
        let n = points.rows().max(1) as f64;
        let found = eigen::symmetric(products.rows(), |i, j| f64::from(products[(i, j)]) / n);
        let directions = if few_points { found.vectors.times(&centred) } else { found.vectors };

        let total_variance = found.values.iter().sum::<f64>().max(0.0);
        let mut components = Matrix::zeros(count, points.columns());
        let mut variances = vec![0.0; count];
        for (which, &variance) in found.values.iter().take(count).enumerate() {
            // Anything smaller is rounding error, and its direction is noise.
            if variance > 1e-6 * total_variance {
                variances[which] = variance as f32;
                components.row_mut(which).copy_from_slice(directions.row(which));
                vector::normalise(components.row_mut(which));
            }
        }
        Self { mean, components, variances, total_variance: total_variance as f32 }
    }

    /// Each row's coordinates along the components.
    pub fn project(&self, points: &Matrix) -> Matrix {
        centre(points, &self.mean).times(&self.components.transposed())
    }

    /// The share of the variance that the components keep; 1 if there is none to lose.
    pub fn variance_kept(&self) -> f32 {
        let kept: f32 = self.variances.iter().sum();
        if self.total_variance > 0.0 { (kept / self.total_variance).min(1.0) } else { 1.0 }
    }
}

fn centre(points: &Matrix, mean: &[f32]) -> Matrix {
    let mut centred = points.clone();
    centred.each_row_mut().for_each(|row| vector::add_scaled(row, -1.0, mean));
    centred
}

//! Least squares, and how well it does.
//!
//! With the columns of `X` and the targets `y` centred, the best weights solve `XᵀX w = Xᵀy`.

use linalg::{Matrix, vector};

/// Added to the diagonal, so that a constant or repeated feature still has a solution.
const RIDGE: f64 = 1e-4;

/// `ŷ = w·x + b`
#[derive(Clone, Debug, PartialEq)]
pub struct Linear {
    pub weights: Vec<f32>,
    pub bias: f32,
}

impl Linear {
    pub fn fit(features: &Matrix, targets: &[f32]) -> Self {
        let (n, means) = (features.columns(), features.mean_row());
        let mean_target = mean_and_deviation(targets).0;

        // Each row of the system is a row of XᵀX, and then an entry of Xᵀy.
        let mut system = vec![vec![0.0; n + 1]; n];
        let mut centred = vec![0.0; n + 1];
        for (x, y) in features.each_row().zip(targets) {
            (0..n).for_each(|i| centred[i] = f64::from(x[i] - means[i]));
            centred[n] = f64::from(y - mean_target);
            for (row, factor) in system.iter_mut().zip(&centred) {
                row.iter_mut().zip(&centred).for_each(|(sum, value)| *sum += factor * value);
            }
        }
        (0..n).for_each(|i| system[i][i] += RIDGE);

        let weights = solve(system);
        Self { bias: mean_target - vector::dot(&weights, &means), weights }
    }

    pub fn predict(&self, features: &Matrix) -> Vec<f32> {
        features.each_row().map(|x| vector::dot(&self.weights, x) + self.bias).collect()
    }
}

/// Gauss–Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut system: Vec<Vec<f64>>) -> Vec<f32> {
    let n = system.len();
    for i in 0..n {
        let pivot: Vec<f64> = system[i].iter().map(|value| value / system[i][i]).collect();
        for row in &mut system {
            let factor = row[i];
            row.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        system[i] = pivot;
    }
    system.iter().map(|row| row[n] as f32).collect()
}

/// `R² = 1 − Σ (y − ŷ)² / Σ (y − ȳ)²`: 1 is perfect, and 0 is no better than the mean.
pub fn r_squared(predictions: &[f32], targets: &[f32]) -> f32 {
    let deviation = mean_and_deviation(targets).1;
    let error = vector::squared_distance(predictions, targets) / targets.len() as f32;
    1.0 - error / (deviation * deviation)
}

/// Pearson's `r`, the cosine of the centred values. It is 0 if either side is constant.
pub fn correlation(a: &[f32], b: &[f32]) -> f32 {
    let centred = |values: &[f32]| -> Vec<f32> {
        let (mean, deviation) = mean_and_deviation(values);
        values.iter().map(|value| if deviation < 1e-6 { 0.0 } else { value - mean }).collect()
    };
    vector::cosine(&centred(a), &centred(b))
}

pub(super) fn mean_and_deviation(values: &[f32]) -> (f32, f32) {
    let mean_of = |f: &dyn Fn(f64) -> f64| {
        values.iter().map(|&value| f(value.into())).sum::<f64>() / values.len() as f64
    };
    let mean = mean_of(&|value| value);
    (mean as f32, mean_of(&|value| (value - mean) * (value - mean)).sqrt() as f32)
}

#[cfg(test)]
mod tests {
    use super::super::{Dataset, Encoding};
    use super::*;

    #[test]
    fn a_plane_is_recovered_despite_a_constant_feature() {
        let x = Matrix::from_fn(30, 3, |i, j| [i as f32, (i * i % 7) as f32, 5.0][j]);
        let y: Vec<f32> = x.each_row().map(|x| 2.0 * x[0] - 3.0 * x[1] + 1.0).collect();
        let fit = Linear::fit(&x, &y);
        assert!(vector::squared_distance(&fit.weights, &[2.0, -3.0, 0.0]) < 1e-8);
        assert!((fit.bias - 1.0).abs() < 1e-3);
    }

    #[test]
    fn the_residual_is_orthogonal_to_every_input() {
        let data = Dataset::generate(300, 1);
        let ([x, _], [y, _]) = (data.inputs(Encoding::OneHot), data.popularity());
        let predictions = Linear::fit(&x, &y).predict(&x);
        let residual: Vec<f32> = y.iter().zip(&predictions).map(|(y, p)| y - p).collect();
        assert!((0..x.columns()).all(|j| vector::dot(&x.column(j), &residual).abs() < 0.01));
        assert!((r_squared(&predictions, &y) - correlation(&predictions, &y).powi(2)).abs() < 1e-4);
    }

    #[test]
    fn correlation_matches_a_worked_example() {
        assert!((correlation(&[1.0, 2.0, 3.0], &[1.0, 3.0, 2.0]) - 0.5).abs() < 1e-6);
        assert_eq!(correlation(&[0.1; 3], &[1.0, 3.0, 2.0]), 0.0);
    }
}

//! The arithmetic on the tall matrix `Y`. A band is a run of its rows: a few milliseconds of work.

use super::Axes;
use crate::Matrix;

/// Multiplications for one band.
pub const BAND_WORK: usize = 8_000_000;

/// The rows in one band of a matrix with `width` columns.
pub fn height(width: usize) -> usize {
    1 + BAND_WORK / (width * width)
}

/// The lower triangle of `YᵀY`. Squaring doubles the range of magnitudes, so it needs `f64`.
pub fn gram(y: &Matrix) -> Vec<f64> {
    let width = y.columns();
    let mut gram = vec![0.0; width * width];
    for band in y.values().chunks(height(width) * width) {
        add_to_gram(&mut gram, band, width);
    }
    gram
}

/// Adds a band's share of `YᵀY`, four rows at a time so that each sum is written less often.
pub fn add_to_gram(gram: &mut [f64], band: &[f32], width: usize) {
    let mut widened = vec![0.0; 4 * width];
    for four in band.chunks(4 * width) {
        widened[four.len()..].fill(0.0);
        widened.iter_mut().zip(four).for_each(|(wide, &value)| *wide = f64::from(value));
        for (i, sums) in gram.chunks_exact_mut(width).enumerate() {
            let [a, b, c, d] = [0, 1, 2, 3].map(|row| &widened[row * width..][..=i]);
            let (ai, bi, ci, di) = (a[i], b[i], c[i], d[i]);
            for ((((sum, a), b), c), d) in sums.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                *sum += (ai * a + bi * b) + (ci * c + di * d);
            }
        }
    }
}

/// `Y ← Y W Σ⁻¹`, for some rows of `Y` or all of them.
pub fn orthonormalise(rows: &mut [f32], axes: &Axes) {
    let width = axes.sigma.len();
    let turned = Matrix::new(rows.len() / width, width, rows.to_vec()).times(&axes.w);
    let inverses: Vec<f32> =
        axes.sigma.iter().map(|&sigma| if sigma > 0.0 { 1.0 / sigma } else { 0.0 }).collect();
    for (row, turned) in rows.chunks_exact_mut(width).zip(turned.each_row()) {
        for ((value, turned), inverse) in row.iter_mut().zip(turned).zip(&inverses) {
            *value = turned * inverse;
        }
    }
}

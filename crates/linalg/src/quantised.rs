//! Rows rounded to one byte a value, to rule most of them out of a search at a quarter of the
//! memory traffic.
//!
//! A unit row is `x = s·c + e`, with whole numbers `c`, and a unit query is `y = t·d + f`. By the
//! Cauchy–Schwarz inequality, `x·y ≤ s·t·(c·d) + ‖e‖ + (1 + ‖e‖)‖f‖`, so a row whose bound is too
//! low can be passed over with certainty.

use wide::{f32x4, i16x8, i32x4};

use crate::{Matrix, vector};

/// Rows that are scored together.
const BLOCK: usize = 16;

/// The directions of a matrix's rows.
#[derive(Clone, Debug)]
pub struct QuantisedRows {
    rows: usize,
    columns: usize,
    /// For each block and each pair of columns, two registers. A register holds four rows in its
    /// low bytes and the next four in its high bytes, so one multiply-add serves four rows.
    codes: Vec<[i16x8; 2]>,
    /// `s` and `‖e‖` for each block.
    scales: Vec<[f32x4; 4]>,
    errors: Vec<[f32x4; 4]>,
}

impl QuantisedRows {
    pub fn new(matrix: &Matrix) -> Self {
        let (rows, columns) = (matrix.rows(), matrix.columns());
        let mut codes = Vec::with_capacity(rows.div_ceil(BLOCK) * columns.div_ceil(2));
        let (mut all_scales, mut all_errors) = (Vec::new(), Vec::new());
        for first in (0..rows).step_by(BLOCK) {
            let mut block = vec![[[0_i16; 8]; 2]; columns.div_ceil(2)];
            let (mut scales, mut errors) = ([[0.0; 4]; 4], [[0.0; 4]; 4]);
            for row in 0..BLOCK.min(rows - first) {
                let (quad, lane) = (row / 4, row % 4);
                let rounded = Rounded::new(matrix.row(first + row), 127.0);
                (scales[quad][lane], errors[quad][lane]) = (rounded.scale, rounded.error);
                for (column, code) in rounded.codes.into_iter().enumerate() {
                    let byte = if quad % 2 == 0 { code & 0xff } else { code << 8 };
                    block[column / 2][quad / 2][2 * lane + column % 2] |= byte;
                }
            }
            codes.extend(block.into_iter().map(|registers| registers.map(i16x8::from)));
            all_scales.push(scales.map(f32x4::from));
            all_errors.push(errors.map(f32x4::from));
        }
        Self { rows, columns, codes, scales: all_scales, errors: all_errors }
    }

    /// Calls `visit`, in order, with every row whose cosine to `query` may exceed the bar. The bar
    /// starts at −∞, and each call returns the new one.
    pub fn sift(&self, query: &[f32], visit: &mut dyn FnMut(usize) -> f32) {
        assert_eq!(query.len(), self.columns);
        // As fine as sixteen bits allow, short of overflowing the sums.
        let query = Rounded::new(query, (16_000_000 / self.columns.max(1)).min(32_000) as f32);
        let pairs: Vec<i16x8> = (query.codes.chunks(2))
            .map(|pair| std::array::from_fn(|lane| pair.get(lane % 2).copied().unwrap_or(0)))
            .map(|lanes: [i16; 8]| lanes.into())
            .collect();
        // The exact cosine is itself a rounded sum.
        let slack = query.error + 2.0 * (self.columns + 8) as f32 * f32::EPSILON;
        let mut bar = f32::NEG_INFINITY;
        for (block, (scales, errors)) in self.scales.iter().zip(&self.errors).enumerate() {
            let sums = products(&self.codes[block * pairs.len()..][..pairs.len()], &pairs);
            let bounds: [f32x4; 4] = std::array::from_fn(|quad| {
                let estimate = f32x4::from_i32x4(sums[quad]) * scales[quad] * query.scale;
                estimate + errors[quad] * (1.0 + query.error) + slack
            });
            let highest = bounds[0].fast_max(bounds[1]).fast_max(bounds[2].fast_max(bounds[3]));
            if highest.simd_gt(f32x4::splat(bar)).any() {
                let bounds = bounds.into_iter().flat_map(f32x4::to_array);
                for (row, bound) in (block * BLOCK..self.rows).zip(bounds) {
                    if bound > bar {
                        bar = visit(row);
                    }
                }
            }
        }
    }
}

/// `c·d` for the rows of a block.
#[inline(always)]
fn products(block: &[[i16x8; 2]], query: &[i16x8]) -> [i32x4; 4] {
    let mut sums = [i32x4::splat(0); 4];
    for (registers, &pair) in block.iter().zip(query) {
        for (half, &bytes) in registers.iter().enumerate() {
            let (low, high): (i16x8, i16x8) = ((bytes << 8_u32) >> 8_u32, bytes >> 8_u32);
            sums[2 * half] += low.dot(pair);
            sums[2 * half + 1] += high.dot(pair);
        }
    }
    sums
}

/// A vector's direction as `scale · codes`, which misses it by a length of `error`.
struct Rounded {
    codes: Vec<i16>,
    scale: f32,
    error: f32,
}

impl Rounded {
    fn new(values: &[f32], largest_code: f32) -> Self {
        let mut unit = values.to_vec();
        vector::normalise(&mut unit);
        let largest =
            unit.iter().fold(1e-20, |most, x| if x.abs() > most { x.abs() } else { most });
        let scale = largest / largest_code;
        let codes: Vec<i16> = unit.iter().map(|x| (x / scale).round_ties_even() as i16).collect();
        unit.iter_mut().zip(&codes).for_each(|(x, &code)| *x -= scale * f32::from(code));
        Self { codes, scale, error: vector::length(&unit) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn no_row_above_the_bar_is_missed_and_most_below_it_are_skipped() {
        let mut random = Random::new(1);
        for (rows, columns) in [(1, 1), (37, 3), (500, 101), (40, 3000)] {
            let matrix = Matrix::from_fn(rows, columns, |row, _| row as f32 * random.normal());
            let quantised = QuantisedRows::new(&matrix);
            for query in matrix.each_row().skip(1).take(30) {
                let cosine = |row| vector::cosine(matrix.row(row), query);
                let bar = cosine(rows / 2) - 1e-7;
                let mut visited = Vec::new();
                quantised.sift(query, &mut |row| {
                    visited.push(row);
                    bar
                });
                assert!((0..rows).all(|row| cosine(row) <= bar || visited.contains(&row)));
                assert!(visited[1..].iter().all(|&row| cosine(row) > bar - 0.03));
            }
        }
    }
}

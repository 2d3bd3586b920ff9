//! `A · B` in full, a tile of the result at a time, so that each value loaded serves several sums.

use wide::f32x4;

use super::tiles::{copy_strip, load, store, tile_starts};
use crate::Matrix;

/// A matrix or its transpose. Entry (r, c) is `values[r · row_step + c · column_step]`.
#[derive(Clone, Copy)]
pub struct Strided<'a> {
    values: &'a [f32],
    rows: usize,
    columns: usize,
    row_step: usize,
    column_step: usize,
}

impl<'a> Strided<'a> {
    pub fn of(matrix: &'a Matrix) -> Self {
        let (rows, columns) = (matrix.rows(), matrix.columns());
        Self { values: matrix.values(), rows, columns, row_step: columns, column_step: 1 }
    }

    pub fn transposed(self) -> Self {
        Self {
            values: self.values,
            rows: self.columns,
            columns: self.rows,
            row_step: self.column_step,
            column_step: self.row_step,
        }
    }
}

pub fn product(a: Strided, b: &Matrix, strip: &mut Matrix, out: &mut Matrix) {
    assert_eq!(a.columns, b.rows(), "the shapes do not match");
    out.reshape(a.rows, b.columns());
    match (a.rows, b.columns()) {
        // With this many rows to use it, a strip repays its copy.
        (32.., 32..) if b.rows() <= 1024 => strip_by_strip::<2, 4>(a, b, strip, out),
        (4.., 8..) => cover_with_tiles::<4, 2>(a, b, out),
        (4.., 4..) => cover_with_tiles::<4, 1>(a, b, out),
        (_, 32..) => cover_with_tiles::<1, 8>(a, b, out),
        (2.., 8..) => cover_with_tiles::<2, 2>(a, b, out),
        (_, 8..) => cover_with_tiles::<1, 2>(a, b, out),
        (_, 4..) => cover_with_tiles::<1, 1>(a, b, out),
        (4.., _) => narrow_product::<4>(a, b, out),
        _ => narrow_product::<1>(a, b, out),
    }
}

/// Computes `out` in tiles of `ROWS` rows by `4 · QUADS` columns.
fn cover_with_tiles<const ROWS: usize, const QUADS: usize>(
    a: Strided,
    b: &Matrix,
    out: &mut Matrix,
) {
    let width = b.columns();
    assert!(a.rows == 0 || (a.rows >= ROWS && width >= 4 * QUADS));
    for top in tile_starts(a.rows, ROWS) {
        for left in tile_starts(width, 4 * QUADS) {
            // SAFETY: `tile_starts` keeps the tile inside `out`, and `product` checked the shapes.
            unsafe { tile::<ROWS, QUADS>(a, (b.values(), left, width), out, (top, left)) };
        }
    }
}

/// The same tiles, down one copied strip of `b` after another.
#[inline(never)]
fn strip_by_strip<const ROWS: usize, const QUADS: usize>(
    a: Strided,
    b: &Matrix,
    strip: &mut Matrix,
    out: &mut Matrix,
) {
    assert!(a.rows >= ROWS);
    for left in tile_starts(b.columns(), 4 * QUADS) {
        copy_strip::<QUADS>(b, left, strip);
        for top in tile_starts(a.rows, ROWS) {
            // SAFETY: as in `cover_with_tiles`; the strip has all the rows of `b`.
            unsafe { tile::<ROWS, QUADS>(a, (strip.values(), 0, 4 * QUADS), out, (top, left)) };
        }
    }
}

/// Fills the tile of `out` at `(top, left)`. It takes row `k` of `B` from `b` at `first + k · step`.
///
/// # Safety
/// The tile must lie inside `out`, which has the rows of `a`, and `b` must hold each of those rows.
#[inline(always)]
unsafe fn tile<const ROWS: usize, const QUADS: usize>(
    a: Strided,
    (b, first, step): (&[f32], usize, usize),
    out: &mut Matrix,
    (top, left): (usize, usize),
) {
    let mut tile = [[f32x4::ZERO; QUADS]; ROWS];
    for k in 0..a.columns {
        // SAFETY: the caller's promise.
        let quads = unsafe { load::<QUADS>(b, first + k * step) };
        for (row, sums) in tile.iter_mut().enumerate() {
            let at = (top + row) * a.row_step + k * a.column_step;
            // SAFETY: `top + ROWS ≤ a.rows` and `k < a.columns`, so this is an entry of `a`.
            let factor = f32x4::splat(unsafe { *a.values.get_unchecked(at) });
            for (sum, &quad) in sums.iter_mut().zip(&quads) {
                *sum += factor * quad;
            }
        }
    }
    let width = out.columns();
    for (row, sums) in tile.iter().enumerate() {
        let at = (top + row) * width + left;
        // SAFETY: the caller's promise.
        store(sums, unsafe { out.values_mut().get_unchecked_mut(at..at + 4 * QUADS) });
    }
}

/// Fewer than four columns do not fill a register, so several rows are summed side by side.
fn narrow_product<const ROWS: usize>(a: Strided, b: &Matrix, out: &mut Matrix) {
    assert!(a.rows == 0 || a.rows >= ROWS);
    let (width, out) = (b.columns(), out.values_mut());
    for column in 0..width {
        for top in tile_starts(a.rows, ROWS) {
            let mut sums = [0.0; ROWS];
            for k in 0..a.columns {
                // SAFETY: `k < b.rows()` and `column < width`.
                let factor = unsafe { b.values().get_unchecked(k * width + column) };
                for (row, sum) in sums.iter_mut().enumerate() {
                    let at = (top + row) * a.row_step + k * a.column_step;
                    // SAFETY: `top + ROWS ≤ a.rows` and `k < a.columns`, so this is an entry of `a`.
                    *sum += unsafe { a.values.get_unchecked(at) } * factor;
                }
            }
            sums.iter().zip(top..).for_each(|(&sum, row)| out[row * width + column] = sum);
        }
    }
}

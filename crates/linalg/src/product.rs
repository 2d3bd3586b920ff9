//! Matrix products.
//!
//! Most pixels of a digit are 0, and so is about half of what a ReLU puts out. When the left
//! matrix is like that, it is compressed and its zeros are skipped; otherwise a dense kernel keeps
//! a 4×8 tile of the result in SIMD registers. Both add in the same order, so they agree exactly.

use wide::f32x4;

use crate::{Matrix, SparseMatrix};

/// Multiplies matrices, and keeps its scratch space from one product to the next.
#[derive(Clone, Debug, Default)]
pub struct Multiplier {
    compressed: SparseMatrix,
    compressed_transpose: SparseMatrix,
    transpose: Matrix,
}

impl Multiplier {
    /// `out = A · B`
    pub fn product(&mut self, a: &Matrix, b: &Matrix, out: &mut Matrix) {
        if worth_skipping_zeros(a, b) {
            self.compressed.compress(a);
            self.compressed.multiply(b, out);
        } else {
            dense_product(Strided::of(a), b, out);
        }
    }

    /// `out = Aᵀ · B`
    pub fn transposed_product(&mut self, a: &Matrix, b: &Matrix, out: &mut Matrix) {
        if worth_skipping_zeros(a, b) {
            self.compressed.compress(a);
            self.compressed.transpose_into(&mut self.compressed_transpose);
            self.compressed_transpose.multiply(b, out);
        } else {
            dense_product(Strided::of(a).transposed(), b, out);
        }
    }

    /// `out = A · Bᵀ`
    pub fn product_transposed(&mut self, a: &Matrix, b: &Matrix, out: &mut Matrix) {
        let mut transpose = std::mem::take(&mut self.transpose);
        b.transpose_into(&mut transpose);
        self.product(a, &transpose, out);
        self.transpose = transpose;
    }
}

/// Compressing pays when each skipped zero saves a long row of `b`, and a sample of `a` is at
/// least 40% zeros.
#[inline]
fn worth_skipping_zeros(a: &Matrix, b: &Matrix) -> bool {
    b.columns() >= 32 && has_many_zeros(a)
}

fn has_many_zeros(a: &Matrix) -> bool {
    // An odd stride does not keep landing on the same few columns.
    let sample = a.values().iter().step_by((a.values().len() / 128) | 1);
    let size = sample.len();
    sample.filter(|&&value| value == 0.0).count() * 5 >= size * 2
}

/// A matrix or its transpose. Entry (r, c) is `values[r · row_step + c · column_step]`.
#[derive(Clone, Copy)]
struct Strided<'a> {
    values: &'a [f32],
    rows: usize,
    columns: usize,
    row_step: usize,
    column_step: usize,
}

impl<'a> Strided<'a> {
    fn of(matrix: &'a Matrix) -> Self {
        let (rows, columns) = (matrix.rows(), matrix.columns());
        Self { values: matrix.values(), rows, columns, row_step: columns, column_step: 1 }
    }

    fn transposed(self) -> Self {
        Self {
            values: self.values,
            rows: self.columns,
            columns: self.rows,
            row_step: self.column_step,
            column_step: self.row_step,
        }
    }
}

fn dense_product(a: Strided, b: &Matrix, out: &mut Matrix) {
    assert_eq!(a.columns, b.rows(), "the shapes do not match");
    out.reshape(a.rows, b.columns());
    match (a.rows, b.columns()) {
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

/// Where tiles of `size` start so as to cover `length`. The last may overlap the one before it,
/// and then writes the same values again: cheaper than a kernel for every remainder.
pub(crate) fn tile_starts(length: usize, size: usize) -> impl Iterator<Item = usize> {
    (0..length.div_ceil(size)).map(move |tile| (tile * size).min(length - size))
}

/// Computes `out` in tiles of `ROWS` rows by `4 · QUADS` columns.
fn cover_with_tiles<const ROWS: usize, const QUADS: usize>(
    a: Strided,
    b: &Matrix,
    out: &mut Matrix,
) {
    let width = b.columns();
    assert!(a.rows == 0 || (a.rows >= ROWS && width >= 4 * QUADS));
    assert_eq!(out.values().len(), a.rows * width);
    let out = out.values_mut().as_mut_ptr();
    for top in tile_starts(a.rows, ROWS) {
        for left in tile_starts(width, 4 * QUADS) {
            let mut tile = [[f32x4::ZERO; QUADS]; ROWS];
            for k in 0..a.columns {
                // SAFETY: `k < b.rows()` and `left + 4 · QUADS ≤ width`, so these lie in row `k`.
                let quads = unsafe {
                    b.values()
                        .as_ptr()
                        .add(k * width + left)
                        .cast::<[f32x4; QUADS]>()
                        .read_unaligned()
                };
                for (row, sums) in tile.iter_mut().enumerate() {
                    let at = (top + row) * a.row_step + k * a.column_step;
                    // SAFETY: `top + ROWS ≤ a.rows` and `k < a.columns`, so this is an entry of `a`.
                    let factor = f32x4::splat(unsafe { *a.values.get_unchecked(at) });
                    for (sum, &quad) in sums.iter_mut().zip(&quads) {
                        *sum += factor * quad;
                    }
                }
            }
            for (row, &sums) in tile.iter().enumerate() {
                // SAFETY: `out` is `a.rows × width`, and the tile lies inside it, as above.
                unsafe {
                    out.add((top + row) * width + left)
                        .cast::<[f32x4; QUADS]>()
                        .write_unaligned(sums)
                };
            }
        }
    }
}

#[inline(always)]
pub(crate) fn store<const QUADS: usize>(sums: &[f32x4; QUADS], target: &mut [f32]) {
    for (quad, sum) in target[..4 * QUADS].as_chunks_mut::<4>().0.iter_mut().zip(sums) {
        *quad = sum.to_array();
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

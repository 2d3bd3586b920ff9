//! What the kernels share: each sums a small tile of its result in SIMD registers, four columns (a
//! quad) to a register, and writes it once.

use wide::f32x4;

use crate::Matrix;

/// Where tiles of `size` start so as to cover `length`. The last may overlap the one before it,
/// and then writes the same values again: cheaper than a kernel for every remainder.
pub fn tile_starts(length: usize, size: usize) -> impl Iterator<Item = usize> {
    (0..length.div_ceil(size)).map(move |tile| (tile * size).min(length - size))
}

/// # Safety
/// `values` must hold `4 · QUADS` numbers from `at` on.
#[inline(always)]
pub unsafe fn load<const QUADS: usize>(values: &[f32], at: usize) -> [f32x4; QUADS] {
    // SAFETY: the caller's promise.
    unsafe { values.as_ptr().add(at).cast::<[f32x4; QUADS]>().read_unaligned() }
}

/// `sums += weight · (the 4 · QUADS values from at on)`
///
/// # Safety
/// As for [`load`].
#[inline(always)]
pub unsafe fn add_scaled<const QUADS: usize>(
    sums: &mut [f32x4; QUADS],
    weight: f32,
    values: &[f32],
    at: usize,
) {
    // SAFETY: the caller's promise.
    let quads = unsafe { values.as_ptr().add(at).cast::<f32x4>() };
    for (quad, sum) in sums.iter_mut().enumerate() {
        // Each is loaded as it is needed: all at once, they would push the sums out of the registers.
        // SAFETY: the caller's promise.
        *sum += f32x4::splat(weight) * unsafe { quads.add(quad).read_unaligned() };
    }
}

#[inline(always)]
pub fn store<const QUADS: usize>(sums: &[f32x4; QUADS], target: &mut [f32]) {
    for (quad, sum) in target[..4 * QUADS].as_chunks_mut::<4>().0.iter_mut().zip(sums) {
        *quad = sum.to_array();
    }
}

/// Copies `4 · QUADS` columns of `matrix`, from `left` on. In place their rows lie far apart and
/// compete for a few of the cache's sets; side by side they stay in it while they are used again.
pub fn copy_strip<const QUADS: usize>(matrix: &Matrix, left: usize, strip: &mut Matrix) {
    assert!(left + 4 * QUADS <= matrix.columns());
    strip.reshape(matrix.rows(), 4 * QUADS);
    for (target, row) in strip.values_mut().chunks_exact_mut(4 * QUADS).zip(matrix.each_row()) {
        // SAFETY: the strip ends within the row, as checked above.
        store::<QUADS>(&unsafe { load(row, left) }, target);
    }
}

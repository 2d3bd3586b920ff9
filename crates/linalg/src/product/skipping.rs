//! `A · B` without the zeros of `A`: a row of the result is `Σ aₖ · (row k of B)`, over `aₖ ≠ 0`.

use wide::{f32x4, u16x8};

use super::tiles::{add_scaled, copy_strip, store, tile_starts};
use crate::Matrix;

/// Eight sums fill half the registers, which leaves room for the values in flight.
const QUADS: usize = 8;
const STRIP: usize = 4 * QUADS;

/// Skipping pays when each zero saves a long row of `b`, and a sample of `a` is 30% zeros.
#[inline]
pub fn pays(a: &Matrix, b: &Matrix) -> bool {
    b.columns() >= STRIP && b.rows() <= usize::from(u16::MAX) && has_many_zeros(a)
}

fn has_many_zeros(a: &Matrix) -> bool {
    // An odd stride does not keep landing on the same few columns.
    let sample = a.values().iter().step_by((a.values().len() / 128) | 1);
    let size = sample.len();
    sample.filter(|&&value| value == 0.0).count() * 10 >= size * 3
}

pub fn product(a: &Matrix, kept: &mut NonZeros, b: &Matrix, strip: &mut Matrix, out: &mut Matrix) {
    assert_eq!(a.columns(), b.rows(), "the shapes do not match");
    assert!(b.columns() >= STRIP);
    out.reshape(a.rows(), b.columns());
    kept.find(a);
    let starts = || tile_starts(b.columns(), STRIP);
    // A strip repays its copy if each of its rows is used a few times.
    if kept.count() >= 4 * b.rows() {
        for left in starts() {
            copy_strip::<QUADS>(b, left, strip);
            for (row, target) in out.each_row_mut().enumerate() {
                // SAFETY: `strip` has a row for each column of `a`.
                let sums = unsafe { combine(a.row(row), kept.row(row), strip.values(), STRIP) };
                store(&sums, &mut target[left..]);
            }
        }
    } else {
        for (row, target) in out.each_row_mut().enumerate() {
            for left in starts() {
                let values = &b.values()[left.min(b.values().len())..];
                // SAFETY: `b` has a row for each column of `a`, and the strip ends within it.
                let sums = unsafe { combine(a.row(row), kept.row(row), values, b.columns()) };
                store(&sums, &mut target[left..]);
            }
        }
    }
}

/// `Σ weights[k] · (the strip of values at k · step)`, over the `chosen` values of `k`.
///
/// # Safety
/// Each chosen weight and strip must exist.
#[inline(always)]
unsafe fn combine(weights: &[f32], chosen: &[u16], values: &[f32], step: usize) -> [f32x4; QUADS] {
    let mut sums = [f32x4::ZERO; QUADS];
    // SAFETY: the caller's promise.
    let mut add = |k: u16| unsafe {
        let k = usize::from(k);
        add_scaled(&mut sums, *weights.get_unchecked(k), values, k * step);
    };
    // Four at a time share the cost of the loop.
    let (fours, rest) = chosen.as_chunks::<4>();
    for four in fours {
        four.iter().copied().for_each(&mut add);
    }
    rest.iter().copied().for_each(add);
    sums
}

/// The columns in which each row of a matrix is not zero.
#[derive(Clone, Debug, Default)]
pub struct NonZeros {
    /// Row `r` is `columns[starts[r]..starts[r + 1]]`.
    starts: Vec<usize>,
    columns: Vec<u16>,
}

/// For each byte, the places of its set bits.
static SET_BITS: [[u16; 8]; 256] = {
    let (mut table, mut byte) = ([[0; 8]; 256], 0);
    while byte < 256 {
        let (mut bits, mut found) = (byte as u8, 0);
        while bits != 0 {
            table[byte][found] = bits.trailing_zeros() as u16;
            (bits, found) = (bits & (bits - 1), found + 1);
        }
        byte += 1;
    }
    table
};

impl NonZeros {
    /// A branch on each value would be a coin toss. Instead eight places are always written, and
    /// the next eight overwrite those that were not needed.
    fn find(&mut self, matrix: &Matrix) {
        self.starts.clear();
        self.starts.push(0);
        let mut count = 0;
        for row in 0..matrix.rows() {
            if self.columns.len() < count + matrix.columns() {
                self.columns.resize(count + matrix.columns(), 0);
            }
            let (eights, rest) = matrix.row(row).as_chunks::<8>();
            let (mut first, columns) = (u16x8::ZERO, self.columns.as_mut_ptr());
            for eight in eights {
                let quads = eight.as_chunks::<4>().0;
                let bits = |quad: usize| f32x4::from(quads[quad]).simd_ne(f32x4::ZERO).to_bitmask();
                let byte = (bits(0) | bits(1) << 4) as u8;
                let places = first + u16x8::from(SET_BITS[usize::from(byte)]);
                // SAFETY: there is room for the whole row, and at most the values so far were kept.
                unsafe { columns.add(count).cast::<u16x8>().write_unaligned(places) };
                count += byte.count_ones() as usize;
                first += u16x8::splat(8);
            }
            for (&value, column) in rest.iter().zip(8 * eights.len()..) {
                self.columns[count] = column as u16;
                count += usize::from(value != 0.0);
            }
            self.starts.push(count);
        }
    }

    fn count(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    #[inline(always)]
    fn row(&self, row: usize) -> &[u16] {
        &self.columns[self.starts[row]..self.starts[row + 1]]
    }
}

//! Products between a few scattered rows of two large matrices, as embeddings need them.
//!
//! The rows are read where they lie, and the sums are held in SIMD registers.

use wide::f32x4;

use crate::Matrix;
use crate::product::tiles::{add_scaled, load, store};

/// The rows of `b` are taken this many at a time. The numbers that a seed gives depend on it.
const GROUP: usize = 6;
/// The sums of this many quads, a factor and a product fill the registers.
const STRIP_QUADS: usize = 13;

/// Some rows of a matrix, in any order and with any repeats.
pub struct Rows<'a>(pub &'a mut Matrix, pub &'a [u32]);

/// Calls `$kernel::<N>`, where `N` is `$size`: one of the listed numbers.
macro_rules! with_size {
    ($size:expr, [$($n:literal),*], $kernel:ident $arguments:tt) => {
        match $size {
            $($n => $kernel::<$n> $arguments,)*
            _ => unreachable!(),
        }
    };
}

/// Brings these rows into the processor's cache. Waiting for many at once is quicker than waiting
/// for each when it is needed.
pub fn prefetch(matrix: &Matrix, ids: &[u32]) {
    const CACHE_LINE: usize = 16;
    for &id in ids {
        // SAFETY: a reference is valid to read. Only a volatile read is not optimised away.
        let touch = |value: &f32| unsafe { std::ptr::read_volatile(value) };
        let (lines, rest) = matrix.row(id as usize).as_chunks::<CACHE_LINE>();
        lines.iter().for_each(|line| _ = touch(&line[0]));
        rest.last().map(touch);
    }
}

/// Prefetches only the later rows of a matrix whose first rows are always in the cache.
pub struct Prefetcher {
    first: u32,
    ids: Vec<u32>,
}

impl Prefetcher {
    pub fn from_row(first: u32) -> Self {
        Self { first, ids: Vec::new() }
    }

    pub fn fetch<'a>(&mut self, matrix: &Matrix, lists: impl Iterator<Item = &'a [u32]>) {
        let mut count = 0;
        for list in lists {
            self.ids.resize(self.ids.len().max(count + list.len()), 0);
            for &id in list {
                // A branch here would be a coin toss. An unwanted id is written over instead.
                self.ids[count] = id;
                count += usize::from(id >= self.first);
            }
        }
        prefetch(matrix, &self.ids[..count]);
    }
}

/// `out[i, j] = aᵢ · bⱼ`
pub fn dots(a: &Rows, b: &Rows, out: &mut Matrix) {
    assert_eq!(a.0.columns(), b.0.columns(), "the rows differ in length");
    out.reshape(a.1.len(), b.1.len());
    for first in (0..b.1.len()).step_by(GROUP) {
        with_size!(GROUP.min(b.1.len() - first), [1, 2, 3, 4, 5, 6], group_dots(a, b, first, out));
    }
}

fn group_dots<const N: usize>(a: &Rows, b: &Rows, first: usize, out: &mut Matrix) {
    let width = a.0.columns();
    let others: [&[f32]; N] = std::array::from_fn(|j| b.0.row(b.1[first + j] as usize));
    for (i, &id) in a.1.iter().enumerate() {
        let (row, mut sums) = (a.0.row(id as usize), [f32x4::ZERO; N]);
        for at in (0..width / 4).map(|quad| 4 * quad) {
            // SAFETY: `dots` checked that all rows are `width` long, and `at + 4 ≤ width`.
            let quad = |row| unsafe { load::<1>(row, at)[0] };
            sums.iter_mut().zip(others).for_each(|(sum, other)| *sum += quad(row) * quad(other));
        }
        let mut totals = [[0.0; 4]; 2];
        for (four, totals) in sums.chunks(4).zip(&mut totals) {
            let lanes = f32x4::transpose(std::array::from_fn(|j| four[j % four.len()]));
            *totals = ((lanes[0] + lanes[2]) + (lanes[1] + lanes[3])).to_array();
        }
        let out = &mut out.row_mut(i)[first..][..N];
        out.copy_from_slice(&totals.as_flattened()[..N]);
        for at in width / 4 * 4..width {
            out.iter_mut().zip(others).for_each(|(total, other)| *total += row[at] * other[at]);
        }
    }
}

/// `aᵢ ← aᵢ + Σⱼ weights[i, j] · bⱼ` and `bⱼ ← bⱼ + Σᵢ weights[i, j] · aᵢ`, both at once.
///
/// A row of `a` that is visited again, as a repeat or for a further six rows of `b`, is read with
/// what it has gained so far.
pub fn add_products(a: &mut Rows, weights: &Matrix, b: &mut Rows) {
    add_products_with(a, weights, b, &mut Matrix::default());
}

/// As [`add_products`], for a loop that keeps the scratch space.
pub fn add_products_with(a: &mut Rows, weights: &Matrix, b: &mut Rows, scratch: &mut Matrix) {
    let width = a.0.columns();
    assert_eq!(width, b.0.columns(), "the rows differ in length");
    assert_eq!((weights.rows(), weights.columns()), (a.1.len(), b.1.len()));
    let in_range = |rows: &Rows| rows.1.iter().all(|&id| (id as usize) < rows.0.rows());
    assert!(in_range(a) && in_range(b), "no such row");
    scratch.reshape(a.1.len(), 4 * STRIP_QUADS);
    for (ids, first) in b.1.chunks(GROUP).zip((0..).step_by(GROUP)) {
        let (mut group, weights) = (Rows(b.0, ids), (weights, first));
        for quad in (0..width / 4).step_by(STRIP_QUADS) {
            // SAFETY: the strip ends by `width`, and the rows and the shapes were checked above.
            unsafe {
                with_size!(
                    STRIP_QUADS.min(width / 4 - quad),
                    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
                    add_strip(a, weights, &mut group, 4 * quad, scratch.values_mut())
                );
            }
        }
        (width / 4 * 4..width).for_each(|column| add_column(a, weights, &mut group, column));
    }
}

/// `QUADS` quads of every row, from `left` on. `old` keeps what `a` had, for `b`'s turn.
///
/// # Safety
/// The rows must exist and hold the strip, `old` must hold it for each row of `a`, and `weights`
/// must have a column for each row of `b` from `first` on.
#[inline(never)]
unsafe fn add_strip<const QUADS: usize>(
    a: &mut Rows,
    (weights, first): (&Matrix, usize),
    b: &mut Rows,
    left: usize,
    old: &mut [f32],
) {
    let (width, strip) = (a.0.columns(), 4 * QUADS);
    let start = |id: u32| id as usize * width + left;
    // SAFETY: the caller's promise.
    unsafe {
        let weight = |i, j| *weights.values().get_unchecked(i * weights.columns() + first + j);
        for (i, &own) in a.1.iter().enumerate() {
            let mut sums = load::<QUADS>(a.0.values(), start(own));
            store(&sums, old.get_unchecked_mut(i * strip..(i + 1) * strip));
            for (j, &other) in b.1.iter().enumerate() {
                add_scaled(&mut sums, weight(i, j), b.0.values(), start(other));
            }
            store(&sums, a.0.values_mut().get_unchecked_mut(start(own)..start(own) + strip));
        }
        for (j, &own) in b.1.iter().enumerate() {
            let mut sums = [f32x4::ZERO; QUADS];
            (0..a.1.len()).for_each(|i| add_scaled(&mut sums, weight(i, j), old, i * strip));
            add_scaled(&mut sums, 1.0, b.0.values(), start(own));
            store(&sums, b.0.values_mut().get_unchecked_mut(start(own)..start(own) + strip));
        }
    }
}

/// The same for one of the columns that do not fill a quad.
fn add_column(a: &mut Rows, (weights, first): (&Matrix, usize), b: &mut Rows, column: usize) {
    let (mut before, mut gains) = ([0.0; GROUP], [0.0; GROUP]);
    before.iter_mut().zip(b.1).for_each(|(value, &id)| *value = b.0[(id as usize, column)]);
    for (i, &id) in a.1.iter().enumerate() {
        let value = &mut a.0[(id as usize, column)];
        let old = *value;
        for ((gain, other), weight) in gains.iter_mut().zip(before).zip(&weights.row(i)[first..]) {
            *value += weight * other;
            *gain += weight * old;
        }
    }
    b.1.iter().zip(gains).for_each(|(&id, gain)| b.0[(id as usize, column)] += gain);
}

/// `(a, b) ← (a + to_a · b, b + to_b · a)`
pub fn add_to_each_other(a: &mut [f32], to_a: f32, b: &mut [f32], to_b: f32) {
    assert_eq!(a.len(), b.len());
    for (a, b) in a.iter_mut().zip(b) {
        (*a, *b) = (*a + to_a * *b, *b + to_b * *a);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn scattered_products_match_naive_loops_at_awkward_sizes() {
        let mut random = Random::new(1);
        let close = |a: &Matrix, b: &Matrix| {
            a.values().iter().zip(b.values()).all(|(a, b)| (a - b).abs() < 1e-4)
        };
        for (width, m, n) in
            [(1, 1, 1), (3, 2, 7), (4, 6, 5), (9, 13, 4), (50, 3, 12), (8, 0, 9), (109, 4, 6)]
        {
            let [mut a, mut b] = [0; 2].map(|_| Matrix::from_fn(5, width, |_, _| random.normal()));
            let [left, right] =
                [m, n].map(|count| (0..count).map(|_| random.below(5) as u32).collect::<Vec<_>>());
            let (row_a, row_b) = (|i: usize| left[i] as usize, |j: usize| right[j] as usize);
            let naive_dots = Matrix::from_fn(m, n, |i, j| {
                (0..width).map(|k| a[(row_a(i), k)] * b[(row_b(j), k)]).sum()
            });
            let weights = Matrix::from_fn(m, n, |_, _| 0.1 * random.normal());
            let (mut naive_a, mut naive_b) = (a.clone(), b.clone());
            for first in (0..n).step_by(GROUP) {
                let old_b = naive_b.clone();
                for (i, k) in (0..m).flat_map(|i| (0..width).map(move |k| (i, k))) {
                    let old_a = naive_a[(row_a(i), k)];
                    for j in first..n.min(first + GROUP) {
                        naive_a[(row_a(i), k)] += weights[(i, j)] * old_b[(row_b(j), k)];
                        naive_b[(row_b(j), k)] += weights[(i, j)] * old_a;
                    }
                }
            }

            let (mut rows_a, mut rows_b) = (Rows(&mut a, &left), Rows(&mut b, &right));
            let mut fast_dots = Matrix::default();
            dots(&rows_a, &rows_b, &mut fast_dots);
            add_products(&mut rows_a, &weights, &mut rows_b);
            assert!(close(&fast_dots, &naive_dots), "{width} {m} {n}");
            assert!(close(&a, &naive_a) && close(&b, &naive_b), "{width} {m} {n}");
        }
    }
}

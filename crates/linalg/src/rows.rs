//! Products between a few scattered rows of two large matrices, as embeddings need them.
//!
//! The rows are read where they lie, six of one matrix at a time, so that each value loaded from
//! the other serves six sums held in SIMD registers.

use wide::f32x4;

use crate::Matrix;

/// With two registers for each of six rows, and the values in flight, the registers are full.
const GROUP: usize = 6;

/// Some rows of a matrix, in any order and with any repeats.
pub struct Rows<'a>(pub &'a mut Matrix, pub &'a [u32]);

/// Calls `$kernel::<N>`, with `N` the number of rows in a group.
macro_rules! for_group_size {
    ($size:expr, $kernel:ident $arguments:tt) => {
        match $size {
            1 => $kernel::<1> $arguments,
            2 => $kernel::<2> $arguments,
            3 => $kernel::<3> $arguments,
            4 => $kernel::<4> $arguments,
            5 => $kernel::<5> $arguments,
            _ => $kernel::<GROUP> $arguments,
        }
    };
}

/// `out[i, j] = aᵢ · bⱼ`
pub fn dots(a: &Rows, b: &Rows, out: &mut Matrix) {
    assert_eq!(a.0.columns(), b.0.columns(), "the rows differ in length");
    out.reshape(a.1.len(), b.1.len());
    for first in (0..b.1.len()).step_by(GROUP) {
        for_group_size!(b.1.len() - first, group_dots(a, b, first, out));
    }
}

/// `aᵢ ← aᵢ + Σⱼ weights[i, j] · bⱼ` and `bⱼ ← bⱼ + Σᵢ weights[i, j] · aᵢ`, both at once.
///
/// A row of `a` that is visited again, as a repeat or for a further six rows of `b`, is read with
/// what it has gained so far.
pub fn add_products(a: &mut Rows, weights: &Matrix, b: &mut Rows) {
    assert_eq!(a.0.columns(), b.0.columns(), "the rows differ in length");
    assert_eq!((weights.rows(), weights.columns()), (a.1.len(), b.1.len()));
    let in_range = |rows: &Rows| rows.1.iter().all(|&id| (id as usize) < rows.0.rows());
    assert!(in_range(a) && in_range(b), "no such row");
    for first in (0..b.1.len()).step_by(GROUP) {
        for_group_size!(b.1.len() - first, add_group(a, weights, b, first));
    }
}

/// `(a, b) ← (a + to_a · b, b + to_b · a)`
pub fn add_to_each_other(a: &mut [f32], to_a: f32, b: &mut [f32], to_b: f32) {
    assert_eq!(a.len(), b.len());
    for (a, b) in a.iter_mut().zip(b) {
        (*a, *b) = (*a + to_a * *b, *b + to_b * *a);
    }
}

fn group_dots<const N: usize>(a: &Rows, b: &Rows, first: usize, out: &mut Matrix) {
    let columns: [&[f32]; N] = std::array::from_fn(|j| b.0.row(b.1[first + j] as usize));
    let row = |id: u32| a.0.row(id as usize);
    let mut write = |i, dots: [f32; N]| out.row_mut(i)[first..][..N].copy_from_slice(&dots);
    let (pairs, odd) = a.1.as_chunks::<2>();
    for (pair, ids) in pairs.iter().enumerate() {
        let [upper, lower] = tile_of_dots(ids.map(row), columns);
        write(2 * pair, upper);
        write(2 * pair + 1, lower);
    }
    if let [id] = *odd {
        write(a.1.len() - 1, tile_of_dots([row(id)], columns)[0]);
    }
}

#[inline(always)]
fn tile_of_dots<const M: usize, const N: usize>(a: [&[f32]; M], b: [&[f32]; N]) -> [[f32; N]; M] {
    let width = a[0].len();
    let mut sums = [[f32x4::ZERO; N]; M];
    for quad in 0..width / 4 {
        // SAFETY: `dots` checked that all rows are `width` long, and `4 · quad + 4 ≤ width`.
        let load = |row: &[f32]| unsafe { row.as_ptr().cast::<f32x4>().add(quad).read_unaligned() };
        let left = a.map(load);
        for (j, &row) in b.iter().enumerate() {
            let right = load(row);
            sums.iter_mut().zip(left).for_each(|(sums, left)| sums[j] += left * right);
        }
    }
    let mut totals = [[0.0; N]; M];
    for (total, sum) in totals.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
        let lanes = sum.to_array();
        *total = (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
    }
    for at in width / 4 * 4..width {
        for (totals, left) in totals.iter_mut().zip(a) {
            totals.iter_mut().zip(b).for_each(|(total, right)| *total += left[at] * right[at]);
        }
    }
    totals
}

fn add_group<const N: usize>(a: &mut Rows, weights: &Matrix, b: &mut Rows, first: usize) {
    let width = a.0.columns();
    let starts = std::array::from_fn(|j| b.1[first + j] as usize * width);
    // SAFETY: each strip ends by `width`, and `add_products` checked the rows and the shapes.
    unsafe {
        for quad in 0..width / 4 {
            add_strip::<f32x4, N>(a, (weights, first), (b.0, starts), 4 * quad);
        }
        for column in width / 4 * 4..width {
            add_strip::<f32, N>(a, (weights, first), (b.0, starts), column);
        }
    }
}

/// One `T` of every row, from `column` on. `starts` are where `b`'s rows begin.
///
/// # Safety
/// That `T` must lie within each row, and `weights` must have `N` columns from `first` on.
#[inline(always)]
unsafe fn add_strip<T, const N: usize>(
    a: &mut Rows,
    (weights, first): (&Matrix, usize),
    (b, starts): (&mut Matrix, [usize; N]),
    column: usize,
) where
    T: Copy + From<f32> + std::ops::Add<Output = T> + std::ops::Mul<Output = T>,
{
    let width = a.0.columns();
    // SAFETY: the caller promises that all these places are within their matrices.
    unsafe {
        let a_strip = a.0.values_mut().as_mut_ptr().add(column);
        let b_strip = b.values_mut().as_mut_ptr().add(column);
        let places = starts.map(|start| b_strip.add(start).cast::<T>());
        let before = places.map(|place| place.read_unaligned());
        let mut gains = [T::from(0.0); N];
        for (i, &id) in a.1.iter().enumerate() {
            let place = a_strip.add(id as usize * width).cast::<T>();
            let factors = weights.values().as_ptr().add(i * weights.columns() + first);
            let old = place.read_unaligned();
            let mut new = old;
            for (j, (gain, &other)) in gains.iter_mut().zip(&before).enumerate() {
                let factor = T::from(factors.add(j).read());
                new = new + factor * other;
                *gain = *gain + factor * old;
            }
            place.write_unaligned(new);
        }
        for (place, gain) in places.into_iter().zip(gains) {
            place.write_unaligned(place.read_unaligned() + gain);
        }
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
        for (width, m, n) in [(1, 1, 1), (3, 2, 7), (4, 6, 5), (9, 13, 4), (50, 3, 12), (8, 0, 9)] {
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

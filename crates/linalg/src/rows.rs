//! Products between a few scattered rows of two large matrices, as embeddings need them.
//!
//! The rows are read where they lie, up to six at a time, so that one load of the other operand
//! serves six sums held in SIMD registers.

use wide::f32x4;

use crate::Matrix;

/// With six sums or factors, and the values in flight, the registers are nearly full.
const GROUP: usize = 6;

/// Some rows of a matrix, in any order and with any repeats.
#[derive(Clone, Copy)]
pub struct Rows<'a>(pub &'a Matrix, pub &'a [u32]);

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
pub fn dots(a: Rows, b: Rows, out: &mut Matrix) {
    assert_eq!(a.0.columns(), b.0.columns(), "the rows differ in length");
    out.reshape(a.1.len(), b.1.len());
    for (group, ids) in b.1.chunks(GROUP).enumerate() {
        for_group_size!(ids.len(), group_dots(a, Rows(b.0, ids), group * GROUP, out));
    }
}

/// `targetᵢ ← targetᵢ + Σⱼ weights[i, j] · sourceⱼ`, for the rows `ids` of `target`.
pub fn add_product(target: &mut Matrix, ids: &[u32], weights: &Matrix, source: Rows) {
    assert_eq!((weights.rows(), weights.columns()), (ids.len(), source.1.len()));
    add_weighted(target, ids, (weights.values(), [weights.columns(), 1]), source);
}

/// `targetⱼ ← targetⱼ + Σᵢ weights[i, j] · sourceᵢ`, for the rows `ids` of `target`.
pub fn add_transposed_product(target: &mut Matrix, ids: &[u32], weights: &Matrix, source: Rows) {
    assert_eq!((weights.rows(), weights.columns()), (source.1.len(), ids.len()));
    add_weighted(target, ids, (weights.values(), [1, weights.columns()]), source);
}

/// `(a, b) ← (a + to_a · b, b + to_b · a)`
pub fn add_to_each_other(a: &mut [f32], to_a: f32, b: &mut [f32], to_b: f32) {
    assert_eq!(a.len(), b.len());
    for (a, b) in a.iter_mut().zip(b) {
        (*a, *b) = (*a + to_a * *b, *b + to_b * *a);
    }
}

/// Values, and how far apart they lie from one target to the next and one source to the next.
type Weights<'a> = (&'a [f32], [usize; 2]);

fn add_weighted(target: &mut Matrix, ids: &[u32], (values, steps): Weights, source: Rows) {
    assert_eq!(target.columns(), source.0.columns(), "the rows differ in length");
    for (group, sources) in source.1.chunks(GROUP).enumerate() {
        let weights = (values.get(group * GROUP * steps[1]..).unwrap_or_default(), steps);
        for_group_size!(sources.len(), add_group(target, ids, weights, Rows(source.0, sources)));
    }
}

fn group_dots<const N: usize>(a: Rows, b: Rows, first_column: usize, out: &mut Matrix) {
    let others: [&[f32]; N] = std::array::from_fn(|j| b.0.row(b.1[j] as usize));
    for (i, &id) in a.1.iter().enumerate() {
        let (quads, rest) = a.0.row(id as usize).as_chunks::<4>();
        let mut sums = [f32x4::ZERO; N];
        for (at, &quad) in quads.iter().enumerate() {
            for (sum, other) in sums.iter_mut().zip(others) {
                // SAFETY: `dots` checked that both matrices have rows of this length.
                *sum += f32x4::from(quad) * unsafe { quad_at(other, at) };
            }
        }
        let totals = &mut out.row_mut(i)[first_column..][..N];
        for (total, sum) in totals.iter_mut().zip(sums) {
            let lanes = sum.to_array();
            *total = (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
        }
        for (at, value) in (4 * quads.len()..).zip(rest) {
            totals.iter_mut().zip(others).for_each(|(total, other)| *total += value * other[at]);
        }
    }
}

fn add_group<const N: usize>(target: &mut Matrix, ids: &[u32], weights: Weights, source: Rows) {
    let (values, [target_step, source_step]) = weights;
    let sources: [&[f32]; N] = std::array::from_fn(|j| source.0.row(source.1[j] as usize));
    for (i, &id) in ids.iter().enumerate() {
        let factors: [f32; N] = std::array::from_fn(|j| values[i * target_step + j * source_step]);
        let splats = factors.map(f32x4::splat);
        let (quads, rest) = target.row_mut(id as usize).as_chunks_mut::<4>();
        for (at, quad) in quads.iter_mut().enumerate() {
            let mut sum = f32x4::from(*quad);
            for (factor, source) in splats.into_iter().zip(sources) {
                // SAFETY: `add_weighted` checked that both matrices have rows of this length.
                sum += factor * unsafe { quad_at(source, at) };
            }
            *quad = sum.to_array();
        }
        for (at, value) in (4 * quads.len()..).zip(rest) {
            factors.iter().zip(sources).for_each(|(factor, source)| *value += factor * source[at]);
        }
    }
}

/// # Safety
/// `row` must hold at least `4 · (at + 1)` values.
#[inline(always)]
unsafe fn quad_at(row: &[f32], at: usize) -> f32x4 {
    // SAFETY: the caller promises that these four values are in the row.
    unsafe { row.as_ptr().add(4 * at).cast::<f32x4>().read_unaligned() }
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
            let [a, b] = [0; 2].map(|_| Matrix::from_fn(5, width, |_, _| random.normal()));
            let [left, right] =
                [m, n].map(|count| (0..count).map(|_| random.below(5) as u32).collect::<Vec<_>>());
            let mut weights = Matrix::default();
            dots(Rows(&a, &left), Rows(&b, &right), &mut weights);

            let (mut naive_a, mut naive_b) = (a.clone(), b.clone());
            let naive = Matrix::from_fn(m, n, |i, j| {
                let (i, j) = (left[i] as usize, right[j] as usize);
                let dot = (0..width).map(|k| a[(i, k)] * b[(j, k)]).sum();
                for k in 0..width {
                    naive_a[(i, k)] += dot * b[(j, k)];
                    naive_b[(j, k)] += dot * a[(i, k)];
                }
                dot
            });
            let (mut fast_a, mut fast_b) = (a.clone(), b.clone());
            add_product(&mut fast_a, &left, &naive, Rows(&b, &right));
            add_transposed_product(&mut fast_b, &right, &naive, Rows(&a, &left));
            assert!(close(&weights, &naive) && close(&fast_a, &naive_a), "{width} {m} {n}");
            assert!(close(&fast_b, &naive_b), "{width} {m} {n}");
        }
    }
}

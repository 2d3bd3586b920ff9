//! Operations on vectors, which are plain slices. Two vectors must be equally long.

use wide::f32x4;

/// `Σ aᵢ bᵢ`
#[inline]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    sum_over_pairs(a, b, |x, y| x * y)
}

/// `‖a − b‖²`
#[inline]
pub fn squared_distance(a: &[f32], b: &[f32]) -> f32 {
    sum_over_pairs(a, b, |x, y| (x - y) * (x - y))
}

/// Four running sums of four lanes each, so that no addition waits for the one before it.
#[inline(always)]
fn sum_over_pairs(a: &[f32], b: &[f32], term: impl Fn(f32x4, f32x4) -> f32x4) -> f32 {
    assert_eq!(a.len(), b.len());
    let ((a_quads, a_rest), (b_quads, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let (a_blocks, a_quads) = a_quads.as_chunks::<4>();
    let (b_blocks, b_quads) = b_quads.as_chunks::<4>();
    let mut sums = [f32x4::ZERO; 4];
    for (x, y) in a_blocks.iter().zip(b_blocks) {
        for i in 0..4 {
            sums[i] += term(x[i].into(), y[i].into());
        }
    }
    let mut sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    for (&x, &y) in a_quads.iter().zip(b_quads) {
        sum += term(x.into(), y.into());
    }
    let lanes = sum.to_array();
    let mut total = (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
    for (&x, &y) in a_rest.iter().zip(b_rest) {
        total += term(x.into(), y.into()).to_array()[0];
    }
    total
}

/// `y ← y + factor · x`
#[inline]
pub fn add_scaled(y: &mut [f32], factor: f32, x: &[f32]) {
    assert_eq!(y.len(), x.len());
    y.iter_mut().zip(x).for_each(|(y, x)| *y += factor * x);
}

/// `y ← y + x`. Spelled out in fours, since the compiler's own loop is slow to start on a short row.
#[inline(always)]
pub fn add(y: &mut [f32], x: &[f32]) {
    let ((y_quads, y_rest), (x_quads, x_rest)) = (y.as_chunks_mut::<4>(), x.as_chunks::<4>());
    y_quads
        .iter_mut()
        .zip(x_quads)
        .for_each(|(y, &x)| *y = (f32x4::from(*y) + f32x4::from(x)).to_array());
    y_rest.iter_mut().zip(x_rest).for_each(|(y, x)| *y += x);
}

#[inline]
pub fn scale(vector: &mut [f32], factor: f32) {
    vector.iter_mut().for_each(|value| *value *= factor);
}

/// A sum of squares outside this range may have overflowed, or lost its digits near zero. The
/// functions below then work in `f64`, which is slower and holds the square of any `f32`.
const SAFE_SQUARES: std::ops::Range<f32> = 1e-30..1e37;

fn dot_f64(a: &[f32], b: &[f32]) -> f64 {
    a.iter().zip(b).fold(0.0, |sum, (&a, &b)| sum + f64::from(a) * f64::from(b))
}

/// `‖v‖`
pub fn length(vector: &[f32]) -> f32 {
    let squares = dot(vector, vector);
    if SAFE_SQUARES.contains(&squares) {
        return squares.sqrt();
    }
    dot_f64(vector, vector).sqrt() as f32
}

/// `‖a − b‖`
pub fn distance(a: &[f32], b: &[f32]) -> f32 {
    let squares = squared_distance(a, b);
    if SAFE_SQUARES.contains(&squares) {
        return squares.sqrt();
    }
    length(&Vec::from_iter(a.iter().zip(b).map(|(a, b)| a - b)))
}

/// Scales to length 1. The zero vector stays as it is.
pub fn normalise(vector: &mut [f32]) {
    let squares = dot(vector, vector);
    if SAFE_SQUARES.contains(&squares) {
        return scale(vector, 1.0 / squares.sqrt());
    }
    let length = dot_f64(vector, vector).sqrt();
    if length > 0.0 {
        vector.iter_mut().for_each(|x| *x = (f64::from(*x) / length) as f32);
    }
}

/// `a·b / (‖a‖ ‖b‖)`, and 0 where either is the zero vector.
pub fn cosine(a: &[f32], b: &[f32]) -> f32 {
    let (aa, bb) = (dot(a, a), dot(b, b));
    if SAFE_SQUARES.contains(&aa) && SAFE_SQUARES.contains(&bb) {
        return (dot(a, b) / (aa.sqrt() * bb.sqrt())).clamp(-1.0, 1.0);
    }
    let lengths = (dot_f64(a, a) * dot_f64(b, b)).sqrt();
    if lengths > 0.0 { (dot_f64(a, b) / lengths) as f32 } else { 0.0 }
}

/// Where the largest value is; the first, if several tie.
pub fn argmax(vector: &[f32]) -> usize {
    (1..vector.len()).fold(0, |best, i| if vector[i] > vector[best] { i } else { best })
}

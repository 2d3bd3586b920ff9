//! `exp` and its relatives, as straight-line arithmetic.
//!
//! The standard library's versions differ between platforms in the last bit, which training
//! amplifies. These do not, and a loop over them compiles to SIMD. NaN stays NaN.

/// `eˣ = 2ⁿ · eʳ`, with `n` whole and `|r| ≤ ln 2 / 2`. `x` is clamped to [−87, 88].
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    // Adding 1.5 · 2²³ rounds to a whole number, and leaves it in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    // ln 2 in two parts; the first has few enough bits that `n` times it is exact.
    const LN_2_HIGH: f32 = 355.0 / 512.0;
    const LN_2_LOW: f32 = -2.121_944_4e-4;

    let x = x.clamp(-87.0, 88.0);
    let rounded = x * std::f32::consts::LOG2_E + ROUNDER;
    let n = rounded - ROUNDER;
    let r = x - n * LN_2_HIGH - n * LN_2_LOW;
    let high_terms = 1.0 / 24.0 + r * (1.0 / 120.0 + r * (1.0 / 720.0));
    let taylor = 1.0 + r * (1.0 + r * (0.5 + r * (1.0 / 6.0 + r * high_terms)));
    taylor * f32::from_bits(rounded.to_bits().wrapping_add(127) << 23)
}

#[inline]
pub fn ln(x: f32) -> f32 {
    libm::logf(x)
}

/// `1 / (1 + e⁻ˣ)`
#[inline(always)]
pub fn sigmoid(x: f32) -> f32 {
    // Beyond e⁶⁰ the quotient heads for denormals, which are slow.
    1.0 / (1.0 + exp((-x).clamp(-60.0, 60.0)))
}

/// `x · P(x²) / Q(x²)`, fitted for the least relative error up to 8.5, where `tanh` is 1 in `f32`.
#[inline(always)]
pub fn tanh(x: f32) -> f32 {
    let x = x.clamp(-8.5, 8.5);
    let s = x * x;
    let p =
        1.0 + s * (0.134_158_6 + s * (3.537_078_9e-3 + s * (2.129_938_7e-5 + s * 1.433_302_8e-8)));
    let q =
        1.0 + s * (0.467_491_87 + s * (2.603_449_1e-2 + s * (3.353_772_6e-4 + s * 8.171_89e-7)));
    (x * p / q).clamp(-1.0, 1.0)
}

/// `ln(1 + eˣ)`, which is `−ln sigmoid(−x)`, without overflow.
pub fn softplus(x: f32) -> f32 {
    x.max(0.0) + libm::log1pf(exp(-x.abs()))
}

/// `ln Σ eˣ`, without overflow.
pub fn log_sum_exp(scores: &[f32]) -> f32 {
    let largest = largest(scores);
    largest + ln(scores.iter().map(|score| exp(score - largest)).sum())
}

/// Turns scores into probabilities: `pᵢ = exp(sᵢ) / Σ exp(sⱼ)`.
pub fn softmax(scores: &mut [f32]) {
    let largest = largest(scores);
    // The floor of e⁻⁴⁰ keeps gradients clear of denormals.
    scores.iter_mut().for_each(|score| *score = exp((*score - largest).clamp(-40.0, 0.0)));
    let total: f32 = scores.iter().sum();
    crate::vector::scale(scores, 1.0 / total);
}

fn largest(values: &[f32]) -> f32 {
    values.iter().fold(f32::NEG_INFINITY, |most, &value| if value > most { value } else { most })
}

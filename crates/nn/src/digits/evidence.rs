//! Which pixels make a class more probable, and which make it less probable.
//!
//! The log-odds of class `k` are `f(x) = ln(pₖ / (1 − pₖ)) = sₖ − ln Σⱼ≠ₖ exp sⱼ`. Backpropagation
//! carried on to the input gives `∂f/∂xᵢ`: what a little more ink at pixel `i` would do.
//!
//! Integrated gradients fade the image in from blank paper, and credit each pixel with
//! `xᵢ ∫₀¹ ∂f/∂xᵢ(t x) dt`. These credits add up to `f(x) − f(0)`.

use linalg::{Matrix, math};

use super::{Input, PIXELS};
use crate::{Network, Pass};

/// The integral is a mean over this many points.
const STEPS: usize = 32;

pub struct Evidence {
    /// Each pixel's share of `log_odds − blank_log_odds`.
    pub credit: Input,
    /// `∂f/∂x` at the image itself.
    pub slope: Input,
    pub log_odds: f32,
    pub blank_log_odds: f32,
}

impl Evidence {
    /// The network must have at least two scores, and one for `class`.
    pub fn of(network: &Network, input: &Input, class: usize) -> Self {
        // The rows are the points of the integral, then the image, then blank paper. `f` bends most
        // where the ink is faint, so `t = u²` takes smaller steps there, and `dt = 2u du`.
        let u = |row: usize| (row as f32 + 0.5) / STEPS as f32;
        let t = |row: usize| if row < STEPS { u(row) * u(row) } else { f32::from(row == STEPS) };
        let inputs = Matrix::from_fn(STEPS + 2, PIXELS, |row, i| t(row) * input[i]);
        let mut pass = Pass::default();
        pass.forward(network, &inputs);

        let last = network.layers.len() - 1;
        pass.deltas[last] = pass.sums[last].clone();
        let log_odds: Vec<f32> =
            pass.deltas[last].each_row_mut().map(|row| differentiate(row, class)).collect();
        let mut slopes = Matrix::default();
        pass.propagate(network, &inputs);
        pass.input_gradient(network, &mut slopes);

        let integral = |i: usize| -> f32 {
            (0..STEPS).map(|row| slopes[(row, i)] * 2.0 * u(row) / STEPS as f32).sum()
        };
        Self {
            credit: std::array::from_fn(|i| input[i] * integral(i)),
            slope: std::array::from_fn(|i| slopes[(STEPS, i)]),
            log_odds: log_odds[STEPS],
            blank_log_odds: log_odds[STEPS + 1],
        }
    }
}

/// Returns `f`, and replaces the scores by `∂f/∂s`: 1 for the class. For the other classes it is
/// minus the softmax of their scores alone.
fn differentiate(scores: &mut [f32], class: usize) -> f32 {
    let own = std::mem::replace(&mut scores[class], f32::MIN);
    let others = math::log_sum_exp(scores);
    math::softmax(scores);
    scores.iter_mut().for_each(|share| *share = -*share);
    scores[class] = 1.0;
    own - others
}

//! The network of the tab on gradients: 2-2-1 on XOR, with round weights, to be checked by hand.
//!
//! Three weights can be changed. `u` joins `x₂` to `h₂`; `v` and `w` join `h₁` and `h₂` to the output.

use linalg::Matrix;
use nn::gradient::{Chain, LossSurface, Weight};
use nn::perceptron::{Gate, INPUTS};
use nn::plane::Examples;
use nn::{Activation, Layer, Network, Output};

pub const U: Weight = Weight { layer: 0, from: 1, to: 1 };
pub const V: Weight = Weight { layer: 1, from: 0, to: 0 };
pub const W: Weight = Weight { layer: 1, from: 1, to: 0 };

/// The small change with which a derivative is tested.
pub const NUDGE: f32 = 0.01;
/// Learning rates that are too small, good, and too large for `w`.
pub const RATES: [f32; 3] = [0.5, 5.0, 30.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmallNetwork {
    pub u: f32,
    pub v: f32,
    pub w: f32,
}

impl Default for SmallNetwork {
    fn default() -> Self {
        Self { u: 2.0, v: -1.0, w: -1.0 }
    }
}

impl SmallNetwork {
    pub fn network(self) -> Network {
        let hidden = Layer {
            weights: Matrix::from_rows([[2.0, 2.0], [2.0, self.u]]),
            biases: vec![-3.0, -1.0],
            activation: Activation::Tanh,
        };
        let output = Layer {
            weights: Matrix::from_rows([[self.v], [self.w]]),
            biases: vec![-1.0],
            activation: Activation::Linear,
        };
        Network { layers: vec![hidden, output], output: Output::Sigmoid }
    }

    /// The loss on XOR's four points, as a function of these weights.
    pub fn surface<const N: usize>(self, weights: [Weight; N]) -> LossSurface<N> {
        let targets = Matrix::from_rows(Gate::XOR.0.map(|on| [f32::from(on)]));
        let examples = Examples { inputs: Matrix::from_rows(INPUTS), targets };
        LossSurface { network: self.network(), examples, weights }
    }

    /// The path from `u` to the loss of the point (0, 1), whose target is 1.
    pub fn chain(self) -> Chain {
        Chain::new(&self.network(), [U.from, U.to], &[0.0, 1.0], 1.0)
    }

    /// For each of XOR's points, the probability that the network gives to the right answer.
    pub fn probabilities_of_targets(self) -> [f32; 4] {
        let p = self.network().predict(&Matrix::from_rows(INPUTS));
        std::array::from_fn(|i| if Gate::XOR.0[i] { p[(i, 0)] } else { 1.0 - p[(i, 0)] })
    }
}

#[cfg(test)]
mod tests {
    use linalg::Random;

    use super::*;
    use crate::limits;

    #[test]
    fn every_slope_on_the_tab_equals_a_finite_difference() {
        let mut random = Random::new(1);
        for _ in 0..200 {
            let [u, v, w] = [limits::U, limits::V, limits::W]
                .map(|range| random.between(*range.start(), *range.end()));
            let small = SmallNetwork { u, v, w };
            let measured = |loss: &dyn Fn(f32) -> f32| (loss(NUDGE) - loss(-NUDGE)) / (2.0 * NUDGE);
            let map = small.surface([V, W]);
            let chain = |h: f32| SmallNetwork { u: u + h, v, w }.chain().values;
            for (shown, measured) in [
                (small.surface([W]).gradient([w])[0], measured(&|h| map.loss([v, w + h]))),
                (map.gradient([v, w])[0], measured(&|h| map.loss([v + h, w]))),
                (small.chain().factors[1], measured(&|h| chain(h)[2])),
                (small.chain().derivative(), measured(&|h| chain(h)[5])),
            ] {
                assert!((shown - measured).abs() < 1e-3, "{small:?}: {shown} vs {measured}");
            }
        }
    }

    #[test]
    fn the_three_rates_are_slow_good_and_too_large() {
        let small = SmallNetwork::default();
        let surface = small.surface([W]);
        let lowest = (0..400).map(|i| surface.loss([i as f32 / 100.0])).fold(f32::MAX, f32::min);
        let [slow, good, large] = RATES.map(|rate| surface.descend([small.w], rate, 4)[4]);
        assert!((0.6..0.8).contains(&surface.loss(slow)));
        assert!(surface.loss(good) < lowest + 0.001);
        assert!(surface.loss(large) > 2.0 * surface.loss([small.w]));
    }
}

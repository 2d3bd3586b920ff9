//! A network small enough to work by hand, forward and backward, with numbers from a seed.
//!
//! ```text
//! a = b¹ + W¹ x      z = max(a, 0)      s = b² + W² z      p = σ(s)      L = −ln p(y)
//! ∂L/∂s = p − y      ∂L/∂W²ⱼ = (p − y) zⱼ      ∂L/∂W¹ⱼᵢ = (p − y) W²ⱼ 1[aⱼ > 0] xᵢ
//! ```

use linalg::Random;

const INPUTS: [f64; 5] = [-2.0, -1.0, 1.0, 2.0, 3.0];
const WEIGHTS: [f64; 8] = [-2.0, -1.5, -1.0, -0.5, 0.5, 1.0, 1.5, 2.0];
const RATES: [f64; 3] = [0.1, 0.2, 0.5];

/// Two inputs, two ReLUs and a sigmoid output, with one example to learn from.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub x: [f64; 2],
    pub y: f64,
    /// `W¹`: a row for each hidden unit.
    pub w1: [[f64; 2]; 2],
    pub b1: [f64; 2],
    pub w2: [f64; 2],
    pub b2: f64,
    pub rate: f64,
    /// `j` and `i`, from 0: the weight whose gradient is asked for.
    pub unit: usize,
    pub input: usize,
}

/// Every step of the answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub a: [f64; 2],
    pub z: [f64; 2],
    pub s: f64,
    pub p: f64,
    /// `∂L/∂s`
    pub score_gradient: f64,
    /// `∂L/∂W²ⱼ`
    pub output_gradient: f64,
    /// `∂L/∂aⱼ`
    pub sum_gradient: f64,
    /// `∂L/∂W¹ⱼᵢ`
    pub hidden_gradient: f64,
    /// `W¹ⱼᵢ` after one step.
    pub updated: f64,
}

impl Exercise {
    /// Draws until the unit that is asked about is on, the other is off, and the sigmoid is neither
    /// at its middle nor flat: then the ReLU matters, and no answer is 0.
    pub fn from_seed(seed: u32) -> Self {
        let mut random = Random::stream(seed, 0);
        loop {
            let (unit, input) = (random.below(2), random.below(2));
            let mut pick = |among: &[f64]| among[random.below(among.len())];
            let exercise = Self {
                x: [pick(&INPUTS), pick(&INPUTS)],
                y: pick(&[0.0, 1.0]),
                w1: [(); 2].map(|()| [pick(&WEIGHTS), pick(&WEIGHTS)]),
                b1: [pick(&WEIGHTS), pick(&WEIGHTS)],
                w2: [pick(&WEIGHTS), pick(&WEIGHTS)],
                b2: pick(&WEIGHTS),
                rate: pick(&RATES),
                unit,
                input,
            };
            let Working { a, s, .. } = exercise.work();
            if a[unit] > 0.0 && a[1 - unit] < 0.0 && (0.25..=2.0).contains(&s.abs()) {
                return exercise;
            }
        }
    }

    pub fn work(&self) -> Working {
        let Self { x, y, w1, b1, w2, b2, rate, unit: j, input: i } = *self;
        let a = [0, 1].map(|j| b1[j] + w1[j][0] * x[0] + w1[j][1] * x[1]);
        let z = a.map(|a| a.max(0.0));
        let s = b2 + w2[0] * z[0] + w2[1] * z[1];
        let p = 1.0 / (1.0 + libm::exp(-s));

        let score_gradient = p - y;
        let output_gradient = score_gradient * z[j];
        let sum_gradient = score_gradient * w2[j] * f64::from(a[j] > 0.0);
        let hidden_gradient = sum_gradient * x[i];
        let updated = w1[j][i] - rate * hidden_gradient;
        Working {
            a,
            z,
            s,
            p,
            score_gradient,
            output_gradient,
            sum_gradient,
            hidden_gradient,
            updated,
        }
    }
}

#[cfg(test)]
mod tests {
    use linalg::Matrix;

    use super::*;
    use crate::{Activation, Layer, Loss, Method, Network, Optimiser, Output, Trainer};

    #[test]
    fn the_working_is_what_the_trainer_computes() {
        for e in (0..500).map(Exercise::from_seed) {
            let hidden = Layer {
                weights: Matrix::from_fn(2, 2, |i, j| e.w1[j][i] as f32),
                biases: e.b1.map(|b| b as f32).to_vec(),
                activation: Activation::Relu,
            };
            let last = Layer {
                weights: Matrix::from_fn(2, 1, |j, _| e.w2[j] as f32),
                biases: vec![e.b2 as f32],
                activation: Activation::Linear,
            };
            let network = Network { layers: vec![hidden, last], output: Output::Sigmoid };
            let optimiser = Optimiser::new(Method::Sgd, e.rate as f32);
            let mut trainer = Trainer::new(network, Loss::CrossEntropy, optimiser);
            trainer.step(
                &Matrix::from_rows([e.x.map(|x| x as f32)]),
                &Matrix::from_rows([[e.y as f32]]),
            );

            let (pass, working, weight) = (&trainer.pass, e.work(), (e.input, e.unit));
            for (by_hand, trained) in [
                (working.s, pass.sums[1][(0, 0)]),
                (working.p, pass.predictions[(0, 0)]),
                (working.output_gradient, pass.gradients[1].weights[(e.unit, 0)]),
                (working.hidden_gradient, pass.gradients[0].weights[weight]),
                (working.updated, trainer.network.layers[0].weights[weight]),
            ] {
                assert!((by_hand - f64::from(trained)).abs() < 1e-5, "{e:?}");
            }
            assert!(working.hidden_gradient.abs() > 0.05);
        }
    }

    #[test]
    fn a_class_of_200_has_200_different_exercises() {
        let class: Vec<_> = (1..=200).map(Exercise::from_seed).collect();
        assert!((0..200).all(|i| !class[..i].contains(&class[i])));
    }
}

//! How much of the gradient reaches each layer of a deep network, before any training.
//!
//! Each step back multiplies it by a layer's weights and by the activation's slope:
//!
//! ```text
//! δˡ⁻¹ = (Wˡ)ᵀ δˡ ⊙ φ′(aˡ⁻¹)        where δˡ = ∂L/∂aˡ
//! ```
//!
//! Unless that keeps its size, it vanishes or explodes exponentially with depth.

use linalg::{Matrix, Random};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::{Activation, Layer, Loss, Network, Output, Pass};

const EXAMPLES: usize = 128;
/// A slope below this passes almost no gradient.
pub const FLAT: f32 = 0.01;

/// The variance of the starting weights, for layers of `n` inputs and `n` units.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Initialisation {
    /// `1 / n`
    #[strum(message = "Xavier")]
    Xavier,
    /// `2 / n`, which makes up for the half of its inputs that a ReLU sets to 0.
    #[strum(message = "He")]
    He,
}

/// A random network, and a batch of standard normal inputs with random labels to send through it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    /// The number of hidden layers.
    pub depth: usize,
    pub width: usize,
    pub initialisation: Initialisation,
    /// Multiplies every weight.
    pub scale: f32,
    /// Of every hidden unit.
    pub bias: f32,
    pub seed: u32,
}

/// What one hidden layer did with the batch. A size is a root mean square.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LayerStatistics {
    /// The size of `δ`.
    pub gradient: f32,
    /// The size of `z`.
    pub signal: f32,
    /// The share of all (example, unit) pairs whose slope is below [`FLAT`].
    pub flat: f32,
    /// The share of units whose slope is below [`FLAT`] for every example.
    pub dead: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub activation: Activation,
    pub layers: Vec<LayerStatistics>,
}

impl Profile {
    /// The first hidden layer's gradient over the last one's; 0 if none reaches the last.
    pub fn ratio(&self) -> f32 {
        match (self.layers.first(), self.layers.last()) {
            (Some(first), Some(last)) if last.gradient > 0.0 => first.gradient / last.gradient,
            _ => 0.0,
        }
    }

    pub fn mean(&self, of: fn(&LayerStatistics) -> f32) -> f32 {
        self.layers.iter().map(of).sum::<f32>() / self.layers.len() as f32
    }
}

impl Probe {
    /// Every activation gets the same weights and the same batch.
    pub fn measure(&self, activation: Activation) -> Profile {
        let (network, (inputs, targets)) = (self.network(activation), self.batch());
        let mut pass = Pass::default();
        pass.forward(&network, &inputs);
        pass.backward(&network, Loss::CrossEntropy, &inputs, &targets);

        let read = |(z, delta): (&Matrix, &Matrix)| {
            let is_flat = |z: &f32| activation.slope(*z) < FLAT;
            let dead = (0..self.width).filter(|&unit| z.each_row().all(|row| is_flat(&row[unit])));
            let flat = z.values().iter().filter(|z| is_flat(z));
            LayerStatistics {
                gradient: size(delta),
                signal: size(z),
                flat: flat.count() as f32 / z.values().len() as f32,
                dead: dead.count() as f32 / self.width as f32,
            }
        };
        let layers = pass.outputs.iter().zip(&pass.deltas).take(self.depth).map(read).collect();
        Profile { activation, layers }
    }

    fn network(&self, activation: Activation) -> Network {
        let gain = match self.initialisation {
            Initialisation::Xavier => 1.0,
            Initialisation::He => 2.0,
        };
        let deviation = self.scale * (gain / self.width as f32).sqrt();
        let mut random = Random::stream(self.seed, 1);
        let mut layer = |units, bias, activation| Layer {
            weights: Matrix::from_fn(self.width, units, |_, _| deviation * random.normal()),
            biases: vec![bias; units],
            activation,
        };
        // The last layer is drawn first, so that a deeper network keeps a shallower one's weights.
        let last = layer(1, 0.0, Activation::Linear);
        let hidden = (0..self.depth).map(|_| layer(self.width, self.bias, activation));
        Network { layers: hidden.chain([last]).collect(), output: Output::Sigmoid }
    }

    fn batch(&self) -> (Matrix, Matrix) {
        let mut random = Random::stream(self.seed, 0);
        let inputs = Matrix::from_fn(EXAMPLES, self.width, |_, _| random.normal());
        (inputs, Matrix::from_fn(EXAMPLES, 1, |_, _| f32::from(random.chance(0.5))))
    }
}

/// In `f64`, because the square of a vanished gradient is too small for an `f32`.
fn size(matrix: &Matrix) -> f32 {
    let squares: f64 = matrix.values().iter().map(|&v| f64::from(v) * f64::from(v)).sum();
    (squares / matrix.values().len() as f64).sqrt() as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn xavier(seed: u32) -> Probe {
        let initialisation = Initialisation::Xavier;
        Probe { depth: 8, width: 64, initialisation, scale: 1.0, bias: 0.0, seed }
    }

    fn median_ratio(probe: impl Fn(u32) -> Probe, activation: Activation) -> f32 {
        let mut ratios: Vec<_> = (0..21).map(|s| probe(s).measure(activation).ratio()).collect();
        ratios.sort_by(f32::total_cmp);
        ratios[10]
    }

    #[test]
    fn eight_xavier_layers_give_the_curriculums_ratios() {
        use Activation::*;
        for (activation, expected) in [(Sigmoid, 3e-5), (Relu, 0.08), (Tanh, 0.33)] {
            let ratio = median_ratio(xavier, activation);
            assert!((0.6..1.7).contains(&(ratio / expected)), "{activation:?}: {ratio}");
        }
    }

    #[test]
    fn hes_weights_keep_a_relus_gradient() {
        let he = |seed| Probe { initialisation: Initialisation::He, ..xavier(seed) };
        assert!((0.7..1.4).contains(&median_ratio(he, Activation::Relu)));
    }

    #[test]
    fn a_negative_bias_kills_relus_and_leaves_no_gradient() {
        let profile = Probe { bias: -3.0, ..xavier(1) }.measure(Activation::Relu);
        assert_eq!((profile.layers[7].dead, profile.ratio()), (1.0, 0.0));
    }
}

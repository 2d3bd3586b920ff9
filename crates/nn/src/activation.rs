//! The function `φ` that a unit applies to its weighted sum: `z = φ(a)`.

use linalg::math;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Activation {
    #[strum(message = "Sigmoid")]
    Sigmoid,
    #[strum(message = "Tanh")]
    Tanh,
    #[strum(message = "ReLU")]
    Relu,
    #[strum(message = "ELU")]
    Elu,
    #[strum(message = "Linear")]
    Linear,
    #[strum(message = "Step")]
    Step,
}

impl Activation {
    /// `φ(a)`
    #[inline(always)]
    pub fn apply(self, a: f32) -> f32 {
        match self {
            Self::Sigmoid => math::sigmoid(a),
            Self::Tanh => math::tanh(a),
            Self::Relu if a < 0.0 => 0.0,
            Self::Elu if a < 0.0 => math::exp(a) - 1.0,
            Self::Relu | Self::Elu | Self::Linear => a,
            Self::Step => f32::from(a >= 0.0),
        }
    }

    /// `φ′(a)`, from `z = φ(a)`, which the forward pass has already computed.
    #[inline(always)]
    pub fn slope(self, z: f32) -> f32 {
        match self {
            Self::Sigmoid => z * (1.0 - z),
            Self::Tanh => 1.0 - z * z,
            Self::Relu => f32::from(z > 0.0),
            Self::Elu if z < 0.0 => z + 1.0,
            Self::Elu | Self::Linear => 1.0,
            Self::Step => 0.0,
        }
    }

    /// `z = φ(a)` for a whole layer.
    pub(crate) fn apply_all(self, sums: &[f32], outputs: &mut [f32]) {
        self.for_each(
            outputs,
            sums,
            #[inline(always)]
            |activation, z, a| *z = activation.apply(a),
        );
    }

    /// The chain rule through `φ`: turns `∂L/∂z` into `∂L/∂a`.
    pub(crate) fn chain(self, outputs: &[f32], gradient: &mut [f32]) {
        self.for_each(gradient, outputs, |activation, gradient, z| {
            *gradient *= activation.slope(z)
        });
    }

    /// A loop compiles to SIMD only if it is for one activation, so each gets a copy of its own.
    #[inline(always)]
    fn for_each(self, targets: &mut [f32], sources: &[f32], step: impl Fn(Self, &mut f32, f32)) {
        macro_rules! loops {
            ($($name:ident),*) => {
                match self {
                    $(Self::$name => targets.iter_mut().zip(sources).for_each(|(t, &s)| step(Self::$name, t, s)),)*
                }
            };
        }
        loops!(Sigmoid, Tanh, Relu, Elu, Linear, Step);
    }
}

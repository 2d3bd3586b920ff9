//! How a gradient `g` moves the parameters `θ`, at learning rate `η`.
//!
//! ```text
//! SGD        θ ← θ − η g
//! momentum   m ← 0.9 m + g                                θ ← θ − η m
//! Adam       m ← β₁ m + (1 − β₁) g,  v ← β₂ v + (1 − β₂) g²   θ ← θ − η m̂ / (√v̂ + ε)
//! ```
//!
//! `m` and `v` start at 0, so at step `t` Adam corrects them: `m̂ = m / (1 − β₁ᵗ)`, `v̂ = v / (1 − β₂ᵗ)`.

use linalg::vector;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

const MOMENTUM: f32 = 0.9;
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
const EPSILON: f32 = 1e-8;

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
pub enum Method {
    #[strum(message = "SGD")]
    Sgd,
    #[strum(message = "Momentum")]
    Momentum,
    #[strum(message = "Adam")]
    Adam,
}

#[derive(Clone, Debug)]
pub struct Optimiser {
    pub method: Method,
    pub rate: f32,
    /// `β₁ᵗ` and `β₂ᵗ`.
    decayed: (f32, f32),
    /// `m` and `v` for each group of parameters.
    moments: Vec<(Vec<f32>, Vec<f32>)>,
}

impl Optimiser {
    pub fn new(method: Method, rate: f32) -> Self {
        Self { method, rate, decayed: (1.0, 1.0), moments: Vec::new() }
    }

    /// Call once before each step's updates.
    pub fn begin_step(&mut self) {
        self.decayed = (flush(self.decayed.0 * BETA_1), flush(self.decayed.1 * BETA_2));
    }

    /// Moves one group of parameters, such as a layer's weights. `group` names it from step to step.
    pub fn update(&mut self, group: usize, parameters: &mut [f32], gradient: &[f32]) {
        assert_eq!(parameters.len(), gradient.len());
        let (rate, decayed) = (self.rate, self.decayed);
        match self.method {
            Method::Sgd => vector::add_scaled(parameters, -rate, gradient),
            Method::Momentum => {
                let (m, _) = self.moments(group, gradient.len());
                for ((theta, g), m) in parameters.iter_mut().zip(gradient).zip(m) {
                    *m = flush(MOMENTUM * *m + g);
                    *theta -= rate * *m;
                }
            }
            Method::Adam => {
                // Both corrections fold into the rate and ε, which saves two divisions a parameter.
                let root = (1.0 - decayed.1).sqrt();
                let (rate, epsilon) = (rate * root / (1.0 - decayed.0), EPSILON * root);
                let (m, v) = self.moments(group, gradient.len());
                for (((theta, g), m), v) in parameters.iter_mut().zip(gradient).zip(m).zip(v) {
                    *m = flush(BETA_1 * *m + (1.0 - BETA_1) * g);
                    *v = flush(BETA_2 * *v + (1.0 - BETA_2) * g * g);
                    *theta -= rate * *m / (v.sqrt() + epsilon);
                }
            }
        }
    }

    fn moments(&mut self, group: usize, size: usize) -> (&mut [f32], &mut [f32]) {
        if self.moments.len() <= group {
            self.moments.resize_with(group + 1, Default::default);
        }
        let (m, v) = &mut self.moments[group];
        m.resize(size, 0.0);
        v.resize(size, 0.0);
        (m, v)
    }
}

/// A moment whose gradient stays 0 decays into denormal numbers, which are slow on some processors.
#[inline(always)]
fn flush(value: f32) -> f32 {
    if value.abs() < 1e-30 { 0.0 } else { value }
}

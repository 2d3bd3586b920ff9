//! `cos(a, b) = Σ aᵢ bᵢ / (‖a‖ ‖b‖)`, with its parts kept, so that a page can show the working.

use serde::{Deserialize, Serialize};

/// How many of the products are kept.
const SHOWN: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cosine {
    pub dot: f32,
    pub lengths: [f32; 2],
    /// The coordinates with the largest products: a name, `aᵢ` and `bᵢ`.
    pub terms: Vec<(String, f32, f32)>,
    /// How many products are not 0.
    pub products: usize,
}

impl Cosine {
    /// `pairs` are `(i, aᵢ, bᵢ)`; those with a 0 may be left out.
    pub fn new(
        pairs: impl IntoIterator<Item = (usize, f32, f32)>,
        lengths: [f32; 2],
        name: impl Fn(usize) -> String,
    ) -> Self {
        // What an SVD's rounding leaves of a 0 is not worth showing.
        let floor = 1e-12 * lengths[0] * lengths[1];
        let pairs: Vec<_> = pairs.into_iter().filter(|&(_, a, b)| (a * b).abs() > floor).collect();
        let dot: f64 = pairs.iter().map(|&(_, a, b)| f64::from(a) * f64::from(b)).sum();
        let largest =
            linalg::top_k(pairs.iter().map(|pair| (pair, (pair.1 * pair.2).abs())), SHOWN);
        let terms = largest.into_iter().map(|(&(i, a, b), _)| (name(i), a, b)).collect();
        Self { dot: dot as f32 + 0.0, lengths, terms, products: pairs.len() }
    }

    pub fn between(a: &[f32], b: &[f32], name: impl Fn(usize) -> String) -> Self {
        let pairs = a.iter().zip(b).enumerate().map(|(i, (&a, &b))| (i, a, b));
        Self::new(pairs, [a, b].map(linalg::vector::length), name)
    }

    /// A zero vector has no direction, and its cosine with anything is taken to be 0.
    pub fn has_zero_vector(&self) -> bool {
        self.lengths[0] * self.lengths[1] == 0.0
    }

    pub fn value(&self) -> f32 {
        self.share(self.dot).clamp(-1.0, 1.0)
    }

    /// What one product adds to the cosine.
    pub fn share(&self, product: f32) -> f32 {
        if self.has_zero_vector() { 0.0 } else { product / (self.lengths[0] * self.lengths[1]) }
    }

    pub fn degrees(&self) -> f32 {
        // Near 1, the last bit of a cosine is worth 0.02°.
        if self.value() > 1.0 - 1e-6 { 0.0 } else { libm::acosf(self.value()).to_degrees() }
    }
}

/// Euclidean: `‖a − b‖`.
pub fn distance(a: &[f32], b: &[f32]) -> f32 {
    linalg::vector::squared_distance(a, b).sqrt()
}

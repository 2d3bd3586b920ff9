//! Dense matrix products, and the most arithmetic that one thread can do, to compare them with.

use std::hint::black_box;

use linalg::{Matrix, Multiplier, Random};
use wasm_bindgen::prelude::*;
use wide::f32x4;

#[wasm_bindgen]
pub struct Product {
    multiplier: Multiplier,
    factors: [Matrix; 2],
    out: Matrix,
}

#[wasm_bindgen]
impl Product {
    /// No entry is zero, so none is skipped.
    #[wasm_bindgen(constructor)]
    pub fn new(rows: usize, inner: usize, columns: usize) -> Self {
        let mut random = Random::new(1);
        let factors = [(rows, inner), (inner, columns)]
            .map(|(r, c)| Matrix::from_fn(r, c, |_, _| random.between(0.5, 1.0)));
        Self { multiplier: Multiplier::default(), factors, out: Matrix::default() }
    }

    pub fn multiply(&mut self) {
        self.multiplier.product(&self.factors[0], &self.factors[1], &mut self.out);
    }
}

/// Multiplies and adds in registers alone, and returns how many operations that was.
#[wasm_bindgen]
pub fn peak(rounds: u32) -> f64 {
    // Separate chains of products and of sums, enough to hide the latency of each.
    let (mut products, mut sums) = black_box(([f32x4::splat(1.5); 6], [f32x4::splat(2.5); 6]));
    let (factor, addend) = black_box((f32x4::ONE, f32x4::ZERO));
    for _ in 0..rounds {
        for _ in 0..4 {
            for (product, sum) in products.iter_mut().zip(&mut sums) {
                *product *= factor;
                *sum += addend;
            }
        }
    }
    black_box((products, sums));
    f64::from(rounds) * (4 * 12 * 4) as f64
}

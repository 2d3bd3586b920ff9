//! Matrix products.
//!
//! Most pixels of a digit are 0, and so is about half of what a ReLU puts out. When the left
//! matrix is like that, [`skipping`] passes over its zeros; otherwise [`dense`] multiplies
//! everything. Both add in the same order, so they agree exactly.

mod dense;
mod skipping;
pub(crate) mod tiles;

use dense::Strided;
use skipping::NonZeros;

use crate::Matrix;

/// Multiplies matrices, and keeps its scratch space from one product to the next.
#[derive(Clone, Debug, Default)]
pub struct Multiplier {
    non_zeros: NonZeros,
    strip: Matrix,
    transpose: Matrix,
}

impl Multiplier {
    /// `out = A · B`
    pub fn product(&mut self, a: &Matrix, b: &Matrix, out: &mut Matrix) {
        if skipping::pays(a, b) {
            skipping::product(a, &mut self.non_zeros, b, &mut self.strip, out);
        } else {
            dense::product(Strided::of(a), b, &mut self.strip, out);
        }
    }

    /// `out = Aᵀ · B`
    pub fn transposed_product(&mut self, a: &Matrix, b: &Matrix, out: &mut Matrix) {
        if skipping::pays(a, b) {
            a.transpose_into(&mut self.transpose);
            skipping::product(&self.transpose, &mut self.non_zeros, b, &mut self.strip, out);
        } else {
            dense::product(Strided::of(a).transposed(), b, &mut self.strip, out);
        }
    }

    /// `out = A · Bᵀ`
    pub fn product_transposed(&mut self, a: &Matrix, b: &Matrix, out: &mut Matrix) {
        let mut transpose = std::mem::take(&mut self.transpose);
        b.transpose_into(&mut transpose);
        self.product(a, &transpose, out);
        self.transpose = transpose;
    }
}

//! The arithmetic under every lab: matrices, SIMD kernels, decompositions and random numbers.
//!
//! Every result is the same natively and in wasm. Sums run in a fixed order, nothing uses fused
//! multiply-add, and `exp` and `tanh` are our own.

mod aligned;
mod byte_matrix;
pub mod eigen;
mod flow;
pub mod math;
mod matrix;
mod pca;
mod product;
mod quantised;
mod random;
mod released;
pub mod rows;
mod sparse;
pub mod svd;
mod top;
pub mod vector;

pub use byte_matrix::ByteMatrix;
pub use flow::Flow;
pub use matrix::Matrix;
pub use pca::Pca;
pub use product::Multiplier;
pub use quantised::QuantisedRows;
pub use random::Random;
pub use sparse::SparseMatrix;
pub use top::top_k;

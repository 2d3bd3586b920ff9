//! Word vectors: making them by counting or predicting, exploring them, and judging them.

pub mod brown;
pub mod evaluation;
pub mod explore;
pub mod latent;
pub mod learn;
mod lexicon;
mod released;
pub mod sentiment;
mod vectors;

pub use lexicon::Lexicon;
pub use vectors::WordVectors;

//! Vectors by counting: choose a matrix, reweight it, reduce it, and use the result.

mod ppmi;
mod recipe;

pub use ppmi::{PpmiSettings, PpmiSvd, TooFewWords};
pub use recipe::{Latent, Method, Recipe, Step};

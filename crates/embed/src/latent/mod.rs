//! Vectors by counting: choose a matrix, reweight it, reduce it, and use the result.

mod cluster;
mod guess;
mod lsi;
mod ppmi;
mod recipe;

pub use cluster::{Clusters, purity};
pub use guess::{Riddle, Riddles, guesses};
pub use lsi::{Side, Space};
pub use ppmi::{PpmiSettings, PpmiSvd, TooFewWords};
pub use recipe::{Latent, Method, Recipe, Step};

//! Vectors by counting: choose a matrix, reweight it, reduce it, and use the result.

mod builder;
mod cluster;
mod guess;
mod lsi;
mod ppmi;

pub use builder::{Latent, LatentBuilder, Method, Step};
pub use cluster::{Clusters, purity};
pub use guess::{Riddle, Riddles, guesses};
pub use lsi::{Side, Space};
pub use ppmi::{PpmiSettings, PpmiSvd, TooFewWords};

pub use crate::released::latent::*;

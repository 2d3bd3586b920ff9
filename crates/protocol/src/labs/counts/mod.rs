//! The `counts` lab: choose a matrix, reweight it, reduce it, and use the vectors.

mod ppmi;

pub use ppmi::{PpmiSnapshot, PpmiTask};

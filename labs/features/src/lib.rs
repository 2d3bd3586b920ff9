//! The `features` lab: raw inputs, hand-made sub-scores and a hidden layer, on the same restaurants.

pub mod job;
mod settings;
#[cfg(feature = "view")]
pub mod view;

pub use job::tasks::*;
pub use settings::*;

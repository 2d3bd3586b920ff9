//! The `context` lab: a transformer gives a word a different vector in each sentence.

pub mod job;
mod settings;
#[cfg(feature = "view")]
pub mod view;

pub use settings::*;

//! The `evaluate` lab: testing word vectors on people's ratings, on analogies and on a real task.

pub mod job;
mod messages;
mod settings;
#[cfg(feature = "view")]
pub mod view;

pub use messages::*;
pub use settings::*;

//! The `digits` lab: a network reads what is drawn on a pad.

mod drawing;
pub mod job;
mod settings;
mod tasks;
#[cfg(feature = "view")]
pub mod view;

pub use drawing::{Example, MAX_EXAMPLES, MAX_POINTS, tidy};
pub use settings::*;
pub use tasks::*;

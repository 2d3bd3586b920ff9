//! The `digits` lab: a network reads what is drawn on a pad.

mod drawing;
mod settings;
mod tasks;

pub use drawing::{Example, MAX_EXAMPLES, MAX_POINTS, tidy};
pub use settings::*;
pub use tasks::*;

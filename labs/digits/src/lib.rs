//! The `digits` lab: a network reads what is drawn on a pad.

mod drawing;
pub mod job;
mod settings;
pub mod untrained;
#[cfg(feature = "view")]
pub mod view;

pub use drawing::{Example, MAX_EXAMPLES, MAX_POINTS, fits_in_link, tidy};
pub use job::tasks::*;
pub use settings::*;

//! The `perceptron` lab: one unit as a line, the rule that moves it, and a hidden layer.

pub mod job;
mod settings;
#[cfg(feature = "view")]
pub mod view;

pub use job::messages::{MAX_PASSES, PointsSnapshot, PointsTask};
pub use settings::{MAX_WEIGHT, PerceptronSettings, Tab, tidy};

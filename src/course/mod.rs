//! The course around the labs: their order, their lessons and their challenges.

mod challenge;
mod lesson;
mod outline;
pub mod progress;

pub use challenge::{Challenge, Challenges, Prediction, use_challenge};
pub use lesson::{Lesson, Neighbours};
pub use outline::{LABS, Lab, Part, module_of};

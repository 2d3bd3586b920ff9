//! The course around the labs: their order, their lessons and their challenges.

mod challenge;
mod guide;
mod lesson;
mod outline;
pub mod progress;

pub use challenge::{Challenge, Challenges, Prediction, use_challenge, use_challenge_with};
pub use guide::{Guide, Trial, jumps};
pub use lesson::{Lesson, Neighbours};
pub use outline::{LABS, Lab, Part, module_of};

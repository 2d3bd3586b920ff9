//! The course around the labs: their order, their lessons and their challenges.

mod challenge;
mod guide;
mod lab_view;
mod lesson;
mod outline;
pub mod progress;

pub use challenge::{Challenge, Challenges, Prediction, use_challenge, use_challenge_with};
pub use guide::{Guide, Trial, jumps};
pub use lab_view::LabView;
pub use lesson::{Lesson, Neighbours};
pub use outline::{Lab, Part, labs, set_labs};

//! The course around the labs: their order, their lessons and their challenges.

mod challenge;
mod guide;
mod lab_view;
mod neighbours;
mod outline;
pub mod progress;

pub use challenge::{
    Challenge, Challenges, Prediction, met_challenges, use_challenge, use_challenge_with,
};
pub use guide::{Guide, Trial, jumps};
pub use lab_view::LabView;
pub use neighbours::Neighbours;
pub use outline::{Lab, Part, labs, set_labs};

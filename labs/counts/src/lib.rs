//! The `counts` lab: choose a matrix, reweight it, reduce it, and use the vectors.

mod game;
pub mod job;
mod questions;
mod settings;
mod task;
#[cfg(feature = "view")]
pub mod view;

pub use game::{GameRound, GameTask, Turn};
pub use questions::*;
pub use settings::*;
pub use task::*;

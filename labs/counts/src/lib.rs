//! The `counts` lab: choose a matrix, reweight it, reduce it, and use the vectors.

pub mod job;
mod settings;
#[cfg(feature = "view")]
pub mod view;

pub use job::game_task::{GameRound, GameTask, Turn};
pub use job::questions::*;
pub use job::task::*;
pub use settings::*;

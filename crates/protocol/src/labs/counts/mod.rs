//! The `counts` lab: choose a matrix, reweight it, reduce it, and use the vectors.

mod game;
mod ppmi;
mod questions;
mod settings;
mod task;

pub use game::{GameRound, GameTask, Turn};
pub use ppmi::{PpmiSnapshot, PpmiTask};
pub use questions::*;
pub use settings::*;
pub use task::*;

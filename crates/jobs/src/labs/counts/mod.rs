//! The `counts` lab.

mod evidence;
mod game;
mod job;
mod library;
mod ppmi;
mod reduced;
mod table;
#[cfg(test)]
mod tests;
mod uses;

pub use ppmi::PpmiJob;

use crate::Entry;

pub const JOBS: &[Entry] =
    &[Entry::of::<job::CountsJob>(), Entry::of::<game::GameJob>(), Entry::of::<PpmiJob>()];

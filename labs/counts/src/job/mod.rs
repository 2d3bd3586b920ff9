//! The `counts` lab.

mod analysis;
mod evidence;
mod game;
mod library;
mod reduced;
mod table;
#[cfg(test)]
mod tests;
mod uses;

use runtime::Entry;

pub const JOBS: &[Entry] = &[Entry::of::<analysis::CountsJob>(), Entry::of::<game::GameJob>()];

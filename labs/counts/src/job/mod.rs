//! The lab's two jobs, and the messages that they exchange with the page.

mod analysis;
mod evidence;
mod game;
pub(crate) mod game_task;
mod keep;
mod names;
pub(crate) mod questions;
mod reduced;
mod table;
pub(crate) mod task;
#[cfg(test)]
mod tests;
mod texts;
mod uses;

use runtime::Entry;

pub const JOBS: &[Entry] = &[Entry::of::<analysis::CountsJob>(), Entry::of::<game::GameJob>()];

//! The long computations, and the loop that runs any of them in slices of time.
//!
//! A [`Job`] is built from a task and advances in small steps. Its numbers depend on the task and
//! on the step at which each command came, never on how time was sliced.

mod entry;
pub mod files;
mod job;
pub mod labs;
mod runner;

pub use entry::Entry;
pub use job::{Flow, Inputs, Job, JobError, Made, finish};
pub use runner::{Host, Next, Runner};

//! What every lab stands on, without the browser: links, jobs and their messages, and artefacts.
//!
//! A [`Job`] is built from a [`Task`] and advances in small steps. Its numbers depend on the task and
//! on the step at which each command came, never on how time was sliced.

mod artefact;
mod choice;
mod entry;
pub mod files;
mod history;
mod job;
pub mod link;
pub mod message;
#[doc(hidden)]
pub mod released;
mod replay;
mod runner;
pub mod session;
mod task;
mod viewport;

pub use artefact::{Artefact, CATALOGUE, Fingerprint, Kind};
pub use choice::Choice;
pub use entry::Entry;
pub use history::History;
pub use job::{Inputs, Job, JobError, Made, Sink, Streams, finish};
pub use linalg::Flow;
pub use replay::{Change, Replay, RunRecord};
pub use runner::{Host, Next, Runner};
pub use task::{Count, Progress, State, Task, Wire};
pub use viewport::{Frame, Viewport};

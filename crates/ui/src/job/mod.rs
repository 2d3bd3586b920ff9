//! Running a job in a worker, from a component.
//!
//! ```text
//! let job = use_job(settings.task.clone(), Launch::Prepared);
//! html!(<><Transport controls={job.controls()} /> if let Some(now) = job.snapshot() { … }</>)
//! ```
//!
//! The job's state, progress and errors reach the status bar by themselves.

mod answer;
mod files;
mod handle;
mod pool;
mod session;
mod worker;

pub use answer::use_answer;
pub use files::{FileJobs, Finished};
pub use handle::{Controls, Job, use_job, use_pace};
pub use pool::{Pool, pool_size, use_pool};

/// When a job is built and started.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Launch {
    /// Built at once, so that there is a picture, and started by play. A changed task is offered to
    /// the job's `retune`, and otherwise replaces it.
    Prepared,
    /// Nothing is fetched or built until play. A changed task that the job will not take on waits
    /// for the next run: see [`Job::is_stale`].
    OnPlay,
    /// A computation rather than a run: it starts at once, and again whenever the task changes. The
    /// status says `loading`, then `ready`.
    AtOnce,
    /// As `AtOnce`, but worth watching: the status says `running`, then `done`.
    Live,
}

impl Launch {
    fn starts_itself(self) -> bool {
        matches!(self, Self::AtOnce | Self::Live)
    }
}

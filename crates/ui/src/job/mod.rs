//! Running a job in a worker, from a component.
//!
//! ```text
//! let job = use_job(settings.task.clone(), Launch::Prepared);
//! html!(<><Transport controls={job.controls()} /> if let Some(now) = job.snapshot() { … }</>)
//! ```
//!
//! The job's state, progress and errors reach the status bar by themselves.

mod answer;
mod driver;
mod files;
mod handle;
mod once;
mod pool;
pub mod runs;
mod worker;

pub use answer::use_answer;
pub use files::{FileJobs, Finished, Unpacked};
pub use handle::{Controls, Job, use_job, use_pace};
pub use once::run_once;
pub use pool::{Pool, pool_size, use_pool};
pub use runtime::session::Launch;

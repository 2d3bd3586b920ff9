//! The `reviews` lab: training, testing and questioning text classifiers.

mod data;
mod embedding;
mod jury;
mod linear;
mod steps;
#[cfg(test)]
mod tests;
mod training;

pub use data::SplitJob;
pub use jury::JuryJob;
use runtime::{Entry, Flow, Inputs, Job, JobError, Made, Progress, Task};
use steps::{Desk, Steps};

use crate::{CurveTask, ExtrinsicTask, PathTask, TrainTask};

pub const JOBS: &[Entry] = &[
    Entry::of::<Stepped<TrainTask>>(),
    Entry::of::<Stepped<PathTask>>(),
    Entry::of::<Stepped<CurveTask>>(),
    Entry::of::<Stepped<ExtrinsicTask>>(),
    Entry::of::<JuryJob>(),
    Entry::of::<SplitJob>(),
];

/// A task that is carried out from start to end, and takes no questions.
pub trait Procedure: Task<Snapshot: Clone + Default, Query = (), Answer = ()> {
    fn run(
        self,
        inputs: Inputs,
        desk: Desk<Self::Snapshot>,
    ) -> impl Future<Output = Result<(), JobError>> + 'static;
}

/// The job of a [`Procedure`].
pub struct Stepped<T: Task>(Steps<T::Snapshot>);

impl<T: Procedure> Job for Stepped<T> {
    type Task = T;

    fn new(task: T, inputs: Inputs) -> Result<Self, JobError> {
        Ok(Self(Steps::new(|desk| task.run(inputs, desk))))
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        self.0.advance()
    }

    fn snapshot(&mut self) -> T::Snapshot {
        self.0.desk.notes().snapshot.clone()
    }

    fn progress(&self) -> Progress {
        self.0.desk.notes().progress.clone()
    }

    fn answer(&mut self, (): ()) {}

    fn take_made(&mut self) -> Vec<Made> {
        std::mem::take(&mut self.0.desk.notes().made)
    }
}

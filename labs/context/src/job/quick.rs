//! A job that has only one step. It keeps its data when the task changes, so typing is quick.

use runtime::{Flow, Inputs, Job, JobError, Progress, Task};

pub trait QuickTask: Task<Snapshot: Clone, Query = (), Answer = ()> {
    type Data;

    fn load(inputs: &mut Inputs) -> Result<Self::Data, JobError>;

    fn run(&self, data: &Self::Data) -> Self::Snapshot;
}

pub struct QuickJob<T: QuickTask> {
    data: T::Data,
    result: T::Snapshot,
}

impl<T: QuickTask> Job for QuickJob<T> {
    type Task = T;

    fn new(task: T, mut inputs: Inputs) -> Result<Self, JobError> {
        let data = T::load(&mut inputs)?;
        Ok(Self { result: task.run(&data), data })
    }

    fn retune(&mut self, task: T) -> Option<Flow> {
        self.result = task.run(&self.data);
        Some(Flow::Done)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        Ok(Flow::Done)
    }

    fn snapshot(&mut self) -> T::Snapshot {
        self.result.clone()
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    fn answer(&mut self, (): ()) {}
}

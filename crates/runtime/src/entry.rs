//! Jobs with their types erased, so that one loop can run them all.

use crate::message::{ByteBuf, decode, encode};
use crate::{Count, Flow, Inputs, Job, JobError, Made, Progress, Task};

type Build = fn(&[u8], Inputs) -> Result<Box<dyn AnyJob>, JobError>;

/// One kind of job that a worker can build.
#[derive(Clone, Copy)]
pub struct Entry {
    pub(crate) name: &'static str,
    pub(crate) build: Build,
}

impl Entry {
    pub const fn of<J: Job>() -> Self {
        Self {
            name: J::Task::NAME,
            build: |task, inputs| Ok(Box::new(J::new(decode(task)?, inputs)?)),
        }
    }
}

/// A [`Job`] that speaks in bytes.
pub(crate) trait AnyJob {
    fn advance(&mut self) -> Result<Flow, JobError>;
    fn snapshot(&mut self) -> ByteBuf;
    fn progress(&self) -> Progress;
    fn count(&self) -> Count;
    fn answer(&mut self, query: &[u8]) -> Result<ByteBuf, JobError>;
    fn command(&mut self, command: &[u8]) -> Result<Option<Flow>, JobError>;
    fn retune(&mut self, task: &[u8]) -> Option<Flow>;
    fn take_made(&mut self) -> Vec<Made>;
}

impl<J: Job> AnyJob for J {
    fn advance(&mut self) -> Result<Flow, JobError> {
        Job::advance(self)
    }

    fn snapshot(&mut self) -> ByteBuf {
        encode(&Job::snapshot(self))
    }

    fn progress(&self) -> Progress {
        Job::progress(self)
    }

    fn count(&self) -> Count {
        Job::count(self)
    }

    fn answer(&mut self, query: &[u8]) -> Result<ByteBuf, JobError> {
        Ok(encode(&Job::answer(self, decode(query)?)))
    }

    fn command(&mut self, command: &[u8]) -> Result<Option<Flow>, JobError> {
        Job::command(self, decode(command)?)
    }

    fn retune(&mut self, task: &[u8]) -> Option<Flow> {
        Job::retune(self, decode(task).ok()?)
    }

    fn take_made(&mut self) -> Vec<Made> {
        Job::take_made(self)
    }
}

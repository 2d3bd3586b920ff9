//! Today's jobs and their runner, for the types that `protocol` has frozen.

use std::marker::PhantomData;

use protocol::message::{Numbered, Reply, Request};
use runtime::released::recode;
use runtime::{Count, Entry, Flow, Inputs, Job, JobError, Made, Next, Progress, Task};

/// The job `J`, for `T`, which is the frozen copy of its task.
pub struct FrozenJob<T, J>(J, PhantomData<T>);

impl<T: Task, J: Job> Job for FrozenJob<T, J> {
    type Task = T;

    fn new(task: T, inputs: Inputs) -> Result<Self, JobError> {
        Ok(Self(J::new(recode(&task), inputs)?, PhantomData))
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        self.0.advance()
    }

    fn snapshot(&mut self) -> T::Snapshot {
        recode(&self.0.snapshot())
    }

    fn progress(&self) -> Progress {
        self.0.progress()
    }

    fn count(&self) -> Count {
        self.0.count()
    }

    fn answer(&mut self, query: T::Query) -> T::Answer {
        recode(&self.0.answer(recode(&query)))
    }

    fn command(&mut self, command: T::Command) -> Result<Option<Flow>, JobError> {
        self.0.command(recode(&command))
    }

    fn retune(&mut self, task: T) -> Option<Flow> {
        self.0.retune(recode(&task))
    }

    fn take_made(&mut self) -> Vec<Made> {
        self.0.take_made()
    }
}

pub trait Host {
    fn now_ms(&self) -> f64;
    fn memory_bytes(&self) -> f64;
    fn send(&self, reply: Numbered<Reply>, attachment: Option<&[u8]>);
}

struct FrozenHost<H>(H);

impl<H: Host> runtime::Host for FrozenHost<H> {
    fn now_ms(&self) -> f64 {
        self.0.now_ms()
    }

    fn memory_bytes(&self) -> f64 {
        self.0.memory_bytes()
    }

    fn send(&self, reply: Numbered<runtime::message::Reply>, attachment: Option<&[u8]>) {
        self.0.send(recode(&reply), attachment);
    }
}

pub struct Runner<H>(runtime::Runner<FrozenHost<H>>);

impl<H: Host> Runner<H> {
    pub fn new(host: H, entries: &'static [&'static [Entry]]) -> Self {
        Self(runtime::Runner::new(FrozenHost(host), entries))
    }

    pub fn handle(&mut self, request: Numbered<Request>, inputs: Result<Inputs, JobError>) {
        self.0.handle(recode(&request), inputs);
    }

    pub fn work(&mut self) -> Next {
        self.0.work()
    }
}

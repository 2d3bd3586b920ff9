//! What a long computation must offer.

use formats::input::Source;
use formats::packed::{self, Packed};

use crate::{Count, Flow, Kind, Progress, Task};

pub trait Job: Sized + 'static {
    type Task: Task;

    fn new(task: Self::Task, inputs: Inputs) -> Result<Self, JobError>;

    /// Does a little more: a few milliseconds' worth, if it can. Pausing waits for it.
    fn advance(&mut self) -> Result<Flow, JobError>;

    /// Must not change what later steps compute.
    fn snapshot(&mut self) -> <Self::Task as Task>::Snapshot;

    fn progress(&self) -> Progress;

    /// Of the things that the progress names, such as epochs.
    fn count(&self) -> Count {
        None
    }

    fn answer(&mut self, query: <Self::Task as Task>::Query) -> <Self::Task as Task>::Answer;

    /// Carries out a command, or says why not. `Some(Flow::Continue)` reopens a finished job, as
    /// rewinding does; `Some(Flow::Done)` finishes it early; `None` leaves its state alone.
    fn command(
        &mut self,
        _command: <Self::Task as Task>::Command,
    ) -> Result<Option<Flow>, JobError> {
        Ok(None)
    }

    /// Takes on a changed task with the same inputs, keeping the work done so far, and says whether
    /// work is left. With `None` the job is built afresh.
    fn retune(&mut self, _task: Self::Task) -> Option<Flow> {
        None
    }

    /// Hands over any artefacts made since the last call.
    fn take_made(&mut self) -> Vec<Made> {
        Vec::new()
    }
}

/// A message for a student. Any typed error turns into one with `?`.
#[derive(Clone, Debug, PartialEq)]
pub struct JobError(pub String);

impl<E: std::error::Error> From<E> for JobError {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

/// An artefact, before it has an id.
pub struct Made {
    pub kind: Kind,
    pub name: String,
    pub provenance: String,
    pub bytes: Vec<u8>,
}

/// Takes the next part of what is being made, and the share of it that is done.
pub type Sink<'a> = dyn FnMut(&[u8], f32) + 'a;
type OwnedSink = dyn FnMut(&[u8], f32) + Send + Sync;

/// Files that a job reads a part at a time, and where it writes its result. Either may be too large
/// to hold twice in memory. They are `Send` and `Sync` because [`Inputs`] was released as both.
pub struct Streams {
    pub files: Vec<Box<dyn Source + Send + Sync>>,
    pub sink: Box<OwnedSink>,
}

/// The bytes of the artefacts that the task asked for, in the same order, or else its files.
#[derive(Default)]
pub struct Inputs {
    buffers: std::vec::IntoIter<Vec<u8>>,
    streams: Option<Streams>,
}

impl Inputs {
    pub fn new(buffers: Vec<Vec<u8>>) -> Self {
        Self { buffers: buffers.into_iter(), streams: None }
    }

    pub fn streamed(streams: Streams) -> Self {
        Self { streams: Some(streams), ..Self::default() }
    }

    pub fn into_streams(self) -> Result<Streams, JobError> {
        self.streams.ok_or_else(|| JobError("The job was not given its files.".into()))
    }

    pub fn next_bytes(&mut self) -> Result<Vec<u8>, JobError> {
        self.buffers.next().ok_or_else(|| JobError("The job was not given all its data.".into()))
    }

    pub fn next_packed<T: Packed>(&mut self) -> Result<T, JobError> {
        Ok(packed::unpack(&self.next_bytes()?)?)
    }

    pub fn next_vectors(&mut self) -> Result<embed::WordVectors, JobError> {
        Ok(formats::vectors::unpack(&self.next_bytes()?)?)
    }
}

/// Builds a job and runs it to its end, as `bake` and tests do.
pub fn finish<J: Job>(task: J::Task, inputs: Vec<Vec<u8>>) -> Result<J, JobError> {
    let mut job = J::new(task, Inputs::new(inputs))?;
    while job.advance()? == Flow::Continue {}
    Ok(job)
}

//! The jobs that write a hand-in and read a pile of them. They run in the files worker, so that
//! the page needs no code for JSON or zip.

use formats::input::{self, EntryLimits, File, Source};
use runtime::{Entry, Flow, Inputs, Job, JobError, Progress, Task};
use serde::{Deserialize, Serialize};

use crate::{HandIn, HandInError, Submission};

pub const JOBS: &[Entry] = &[Entry::of::<HandInJob>()];

/// In bytes.
pub const LARGEST_HAND_IN: u64 = 2_000_000;
const LIMITS: EntryLimits = EntryLimits {
    entry_bytes: LARGEST_HAND_IN,
    total_bytes: 200_000_000,
    text_bytes: LARGEST_HAND_IN,
    nested: true,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum HandInTask {
    Write(HandIn),
    /// The names of the files that come with the request.
    Read(Vec<String>),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Outcome {
    pub json: String,
    pub submissions: Vec<Submission>,
}

impl Task for HandInTask {
    const NAME: &'static str = "hand-ins";
    const WORKER: &'static str = "files";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    type Snapshot = Outcome;
    type Command = ();
    type Query = ();
    type Answer = ();
}

/// Every file, loose or in an archive. One that is no hand-in has an error of its own.
pub fn read(names: Vec<String>, sources: &[&dyn Source]) -> Result<Vec<Submission>, JobError> {
    let together = if let [one] = &names[..] { one.clone() } else { "the files".into() };
    let files: Vec<_> =
        names.into_iter().zip(sources).map(|(name, &it)| File::new(name, it)).collect();
    let entries = input::entries(&files, LIMITS, &mut |_, _| ());
    let entries =
        entries.map_err(|error| JobError(format!("Could not read {together}. {error}")))?;
    let submission = |input::Entry { name, text, error, .. }| {
        let hand_in = match (error, text) {
            (Some(error), _) => Err(HandInError::Unreadable(error)),
            (None, Some(text)) => HandIn::from_json(&text),
            (None, None) => Err(HandInError::Foreign),
        };
        Submission { file: name, hand_in }
    };
    Ok(entries.into_iter().map(submission).collect())
}

struct HandInJob {
    waiting: Option<(HandInTask, Inputs)>,
    outcome: Outcome,
}

impl Job for HandInJob {
    type Task = HandInTask;

    fn new(task: HandInTask, inputs: Inputs) -> Result<Self, JobError> {
        Ok(Self { waiting: Some((task, inputs)), outcome: Outcome::default() })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        match self.waiting.take() {
            Some((HandInTask::Write(hand_in), _)) => self.outcome.json = hand_in.to_json(),
            Some((HandInTask::Read(names), inputs)) => {
                let files = inputs.into_streams()?.files;
                let sources: Vec<&dyn Source> = files.iter().map(|file| &**file as _).collect();
                self.outcome.submissions = read(names, &sources)?;
            }
            None => {}
        }
        Ok(Flow::Done)
    }

    fn snapshot(&mut self) -> Outcome {
        self.outcome.clone()
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    fn answer(&mut self, (): ()) {}
}

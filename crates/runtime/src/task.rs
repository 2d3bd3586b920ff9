//! A task is the page's description of a job: everything needed to build it in a worker.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// A value that can travel between the page and a worker.
pub trait Wire: Serialize + DeserializeOwned + 'static {}

impl<T: Serialize + DeserializeOwned + 'static> Wire for T {}

pub trait Task: Wire + Clone + PartialEq {
    /// Tells the worker which job to build. Unique.
    const NAME: &'static str;
    /// The worker that has the job: `workers/src/bin/<this>-worker.rs`.
    const WORKER: &'static str = "labs";
    #[doc(hidden)]
    const MODULE: crate::released::Module = crate::released::Module::Start;
    /// Wasm memory never shrinks, so each run of a heavy task gets a new worker.
    const HEAVY: bool = false;
    /// Ends the worker with the run. The job then takes no more commands or queries.
    const ENDS_WHEN_DONE: bool = false;
    /// The least time between snapshots while it runs. With 0 there is one a frame.
    const SNAPSHOT_MS: u32 = 0;

    /// All that the page draws.
    type Snapshot: Wire;
    /// Changes the job.
    type Command: Wire;
    /// Asks the job something, and gets an [`Self::Answer`].
    type Query: Wire;
    type Answer: Wire;

    /// The ids of the artefacts that the job is built from.
    fn inputs(&self) -> Vec<String> {
        Vec::new()
    }
}

/// In order of precedence: a lab shows the greatest state among its jobs.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum State {
    #[default]
    Ready,
    Done,
    Paused,
    Running,
    Loading,
    Failed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The name of the stage, such as "Testing", or of what is counted, such as "Epoch".
    pub label: String,
    /// From 0 to 1, where the end is known.
    pub share: Option<f32>,
}

/// Which one the job is at, and how many there are. The page writes "Epoch 2 of 1,000".
pub type Count = Option<[usize; 2]>;

impl Progress {
    pub fn new(label: impl Into<String>, share: impl Into<Option<f32>>) -> Self {
        Self { label: label.into(), share: share.into() }
    }

    /// For a job whose share follows from its count.
    pub fn counting(unit: &str, count: Count) -> Self {
        let known = count.filter(|&[_, total]| total > 0);
        Self::new(unit, known.map(|[at, total]| at as f32 / total as f32))
    }
}

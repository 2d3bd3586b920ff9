//! The messages themselves. A task's own values travel inside them, already encoded.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use serde_bytes::ByteBuf;

use crate::{Artefact, Change, Count, Progress, Replay, State};

pub fn encode(value: &impl Serialize) -> ByteBuf {
    ByteBuf::from(postcard::to_allocvec(value).expect("writing to memory cannot fail"))
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Garbled> {
    postcard::from_bytes(bytes).map_err(|_| Garbled)
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("The page and its worker are from different releases. Reload the page.")]
pub struct Garbled;

/// Requests are numbered from 1, and each reply names the latest that the worker has handled. That
/// is how the page tells a stale reply from a fresh one.
pub type Numbered<T> = (u32, T);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Builds a job in place of the current one. The task's inputs come with the message.
    Start {
        name: String,
        task: ByteBuf,
    },
    /// Offers the job a changed task. It goes on with it, or replies [`Reply::NeedsRestart`].
    Retune(ByteBuf),
    Play,
    Pause,
    Step,
    /// Steps a second; `None` is flat out.
    Pace(Option<f32>),
    Command(ByteBuf),
    Ask(ByteBuf),
    /// The page is ready to draw another snapshot.
    Pull,
    /// Does to a new job what was done to an earlier one. The state is `Loading` until that is done.
    Replay(Replay),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker has started, and will hear what is posted from now on.
    Listening,
    Report(Report),
    Answer(ByteBuf),
    /// The job made an artefact. Its bytes come with the message.
    Made(Artefact),
    /// A command was not carried out, and why. The job goes on.
    Refused(String),
    NeedsRestart,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub state: State,
    pub progress: Progress,
    pub count: Count,
    /// Why the state is [`State::Failed`].
    pub error: Option<String>,
    /// Missing only if the job could not be built.
    pub snapshot: Option<ByteBuf>,
    /// By the clock: building the job and running it, without pauses.
    pub seconds: f64,
    /// The size of the worker's wasm memory, in bytes.
    pub memory: f64,
    /// How many steps the job has taken.
    pub steps: u64,
    /// Those since the last report, each with the number of steps that came before it.
    pub changes: Vec<(u64, Change)>,
}

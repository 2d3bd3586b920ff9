//! What the page and a worker said to each other in the first release.

pub use runtime::message::{ByteBuf, Garbled, Numbered, decode, encode};
use runtime::{Artefact, Progress, State, frozen};
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Start { name: String, task: ByteBuf },
    Retune(ByteBuf),
    Play,
    Pause,
    Step,
    Pace(Option<f32>),
    Command(ByteBuf),
    Ask(ByteBuf),
    Pull,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Listening,
    Report(Report),
    Answer(ByteBuf),
    Made(Artefact),
    Refused(String),
    Outgrown,
}

frozen!(message Report(runtime::message::Report) {
    state: State, progress: Progress, error: Option<String>, snapshot: Option<ByteBuf>,
    seconds: f64, memory: f64,
} + { ..Default::default() });
frozen!(default Report(runtime::message::Report));

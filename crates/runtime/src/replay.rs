//! Runs are deterministic, so a short record is enough to bring one back after a reload.

use serde::{Deserialize, Serialize};

use crate::message::ByteBuf;

/// Something that was done to a job between two of its steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Retune(ByteBuf),
    Command(ByteBuf),
}

/// What happened to a job after it was built.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// Each with the number of steps that came before it.
    pub changes: Vec<(u64, Change)>,
    pub steps: u64,
}

/// All that is needed to compute a run again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    /// The task's `NAME`.
    pub name: String,
    /// The task that the lab's controls showed. A run is brought back only for this task.
    pub wanted: ByteBuf,
    /// The task that the job was built from, and the ids of its inputs.
    pub task: ByteBuf,
    pub inputs: Vec<String>,
    pub replay: Replay,
}

impl RunRecord {
    /// The task that the job had at the end of the record.
    pub fn last_task(&self) -> &ByteBuf {
        let retuned = self.replay.changes.iter().rev().find_map(|(_, change)| match change {
            Change::Retune(task) => Some(task),
            Change::Command(_) => None,
        });
        retuned.unwrap_or(&self.task)
    }
}

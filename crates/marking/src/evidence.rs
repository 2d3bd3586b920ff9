//! What is needed to bring a lab back to the moment when a goal was met.

use runtime::message::ByteBuf;
use runtime::session::Order;
use runtime::{Change, Replay, RunRecord};
use serde::{Deserialize, Serialize};

/// It holds no result. Every number is computed again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub lab: String,
    /// The lab's query.
    pub settings: String,
    pub runs: Vec<Run>,
    pub actions: Vec<Action>,
}

/// A run that the student started. Tasks and commands are their bytes, in hexadecimal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub job: String,
    /// The task that it began with.
    pub task: String,
    pub changes: Vec<RunChange>,
    pub steps: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RunChange {
    /// After so many steps, the job went on with this task.
    Retune(u64, String),
    Command(u64, String),
}

/// A press or an entry that changed what the lab shows, and not its settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Action {
    /// A test id, and which of the elements with that id it is.
    pub control: String,
    pub index: u32,
    /// What was entered. A press has none.
    pub value: Option<String>,
}

/// How a run is used for the job that a lab opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    /// As it was. The run must end in the very task that the settings and the seed give.
    Exact,
    /// For a run with another seed, or from another release: that task, for as many steps.
    SameSteps,
    /// That task, to its end.
    ToEnd,
}

impl Run {
    pub fn of(record: &RunRecord) -> Self {
        let change = |(step, change): &(u64, Change)| match change {
            Change::Retune(task) => RunChange::Retune(*step, to_hex(task)),
            Change::Command(command) => RunChange::Command(*step, to_hex(command)),
        };
        Self {
            job: record.name.clone(),
            task: to_hex(&record.task),
            changes: record.replay.changes.iter().map(change).collect(),
            steps: record.replay.steps,
        }
    }

    /// What the job with this name and order should compute. A job refuses to go on with another
    /// seed, so a run that ends in the order's task had the order's seed from its start.
    pub fn record_for(&self, job: &str, order: &Order, fit: Fit) -> Option<RunRecord> {
        let wanted = (*order.task).clone();
        let (task, changes, steps) = match fit {
            _ if job != self.job => return None,
            Fit::Exact => (from_hex(&self.task)?, self.decoded_changes()?, self.steps),
            Fit::SameSteps => (wanted.clone(), Vec::new(), self.steps),
            Fit::ToEnd => (wanted.clone(), Vec::new(), u64::MAX),
        };
        // A change after the last step would never be made, and its task would only be claimed.
        let is_in_order = changes.iter().map(|change| change.0).chain([steps]).is_sorted();
        let (inputs, replay) = (order.inputs.clone(), Replay { changes, steps });
        let record = RunRecord { name: job.into(), wanted, task, inputs, replay };
        (is_in_order && *record.last_task() == record.wanted).then_some(record)
    }

    fn decoded_changes(&self) -> Option<Vec<(u64, Change)>> {
        let decoded = |change: &RunChange| match change {
            RunChange::Retune(step, task) => Some((*step, Change::Retune(from_hex(task)?))),
            RunChange::Command(step, command) => Some((*step, Change::Command(from_hex(command)?))),
        };
        self.changes.iter().map(decoded).collect()
    }
}

fn to_hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn from_hex(text: &str) -> Option<ByteBuf> {
    let byte = |at: usize| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
    (0..text.len()).step_by(2).map(byte).collect::<Option<Vec<u8>>>().map(ByteBuf::from)
}

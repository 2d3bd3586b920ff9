//! The lab's jobs: training and testing text classifiers, and asking them about a text.

mod data;
mod embedding;
mod explain;
mod linear;
mod procedure;
pub(crate) mod tasks;
#[cfg(test)]
mod tests;
mod training;

pub use data::LabelsJob;
pub use explain::ExplainJob;
pub use procedure::{Procedure, Reporter, Stepped};
use runtime::Entry;

use crate::{CurveTask, ExtrinsicTask, PathTask, TrainTask};

pub const JOBS: &[Entry] = &[
    Entry::of::<Stepped<TrainTask>>(),
    Entry::of::<Stepped<PathTask>>(),
    Entry::of::<Stepped<CurveTask>>(),
    Entry::of::<Stepped<ExtrinsicTask>>(),
    Entry::of::<ExplainJob>(),
    Entry::of::<LabelsJob>(),
];

//! The `digits` lab: training, testing and fine-tuning a classifier of 28×28 images.

mod exam;
mod material;
#[cfg(test)]
mod tests;
mod train;
mod tune;

pub use exam::ExamJob;
use runtime::Entry;
pub use train::TrainJob;
pub use tune::TuneJob;

pub const JOBS: &[Entry] =
    &[Entry::of::<TrainJob>(), Entry::of::<ExamJob>(), Entry::of::<TuneJob>()];

//! The `digits` lab: training, testing and fine-tuning a classifier of 28×28 images.

mod load;
pub(crate) mod tasks;
mod test;
#[cfg(test)]
mod tests;
mod train;
mod tune;

use runtime::Entry;
pub use test::TestJob;
pub use train::TrainJob;
pub use tune::TuneJob;

pub const JOBS: &[Entry] =
    &[Entry::of::<TrainJob>(), Entry::of::<TestJob>(), Entry::of::<TuneJob>()];

//! The `xor` lab: gradient descent on points in the plane. A job's step is one epoch.

mod live;
mod run;
pub(crate) mod scene;
pub(crate) mod snapshot;
mod sweep;
pub(crate) mod task;
mod timeline;

pub use live::PlaneJob;
use runtime::Entry;
pub use sweep::SweepJob;

pub const JOBS: &[Entry] = &[Entry::of::<PlaneJob>(), Entry::of::<SweepJob>()];

#[derive(Debug, thiserror::Error)]
pub(crate) enum PlaneError {
    #[error(
        "Training diverged in epoch {epoch}: each step jumped further than the last, until the \
         numbers were too large to store. Lower the learning rate from {rate}."
    )]
    Diverged { epoch: u32, rate: f32 },
    #[error("There are no points to learn from. Draw some on the plot, or choose a data set.")]
    NoPoints,
    #[error("A plane needs two columns of features, and these points have {0}.")]
    Columns(usize),
    #[error("This lab takes up to {most} points, and these are {0}.", most = scene::MOST_POINTS)]
    TooManyPoints(usize),
    #[error("This lab takes from 2 to {most} classes, and these points have {0}.", most = scene::MOST_CLASSES)]
    Classes(usize),
    #[error("This lab plots values up to 1e30, and these points have {0:e}.")]
    TooLarge(f32),
    #[error(
        "The saved network {found}, and these settings need one that {wanted}. Choose the \
         data and inputs that it was trained on, or start from random weights."
    )]
    Mismatch { found: String, wanted: String },
    #[error("The saved network is too large for this lab: 8 hidden layers of 64 units at most.")]
    Oversized,
}

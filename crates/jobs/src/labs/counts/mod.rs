//! The `counts` lab.

mod ppmi;

pub use ppmi::PpmiJob;

use crate::Entry;

pub const JOBS: &[Entry] = &[Entry::of::<PpmiJob>()];

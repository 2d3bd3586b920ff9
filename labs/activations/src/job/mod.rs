//! The `activations` lab.

mod probe;
mod stack;

use runtime::Entry;

pub const JOBS: &[Entry] = &[Entry::of::<stack::StackJob>(), Entry::of::<probe::ProbeJob>()];

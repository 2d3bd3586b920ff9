//! The `activations` lab.

mod probe;
mod stack;

use crate::Entry;

pub const JOBS: &[Entry] = &[Entry::of::<stack::StackJob>(), Entry::of::<probe::ProbeJob>()];

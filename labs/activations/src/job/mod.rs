//! The `activations` lab.

pub(crate) mod messages;
mod probe;
mod stack;

use runtime::Entry;

pub const JOBS: &[Entry] = &[Entry::of::<stack::StackJob>(), Entry::of::<probe::ProbeJob>()];

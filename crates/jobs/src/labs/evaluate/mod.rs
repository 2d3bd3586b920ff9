//! The `evaluate` lab.

use crate::Entry;

pub const JOBS: &[Entry] = &[];

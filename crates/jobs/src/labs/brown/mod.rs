//! The `brown` lab.

use crate::Entry;

pub const JOBS: &[Entry] = &[];

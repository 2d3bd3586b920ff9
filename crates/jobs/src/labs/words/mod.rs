//! The `words` lab.

use crate::Entry;

pub const JOBS: &[Entry] = &[];

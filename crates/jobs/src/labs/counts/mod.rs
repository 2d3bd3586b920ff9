//! The `counts` lab.

use crate::Entry;

pub const JOBS: &[Entry] = &[];

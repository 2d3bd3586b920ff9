//! The `digits` lab.

use crate::Entry;

pub const JOBS: &[Entry] = &[];

//! The `text` lab.

use crate::Entry;

pub const JOBS: &[Entry] = &[];

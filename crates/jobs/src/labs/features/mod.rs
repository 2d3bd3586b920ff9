//! The `features` lab.

use crate::Entry;

pub const JOBS: &[Entry] = &[];

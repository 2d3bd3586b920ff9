//! The `reviews` lab.

use crate::Entry;

pub const JOBS: &[Entry] = &[];

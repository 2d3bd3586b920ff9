//! The `activations` lab.

use crate::Entry;

pub const JOBS: &[Entry] = &[];

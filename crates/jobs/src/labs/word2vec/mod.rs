//! The `word2vec` lab.

use crate::Entry;

pub const JOBS: &[Entry] = &[];

//! The `perceptron` lab.

use crate::Entry;

pub const JOBS: &[Entry] = &[];

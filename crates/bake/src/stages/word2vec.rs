//! The data of the `word2vec` lab.

use crate::stage::Stage;

pub const STAGES: &[Stage] = &[];

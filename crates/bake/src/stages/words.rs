//! The data of the `words` lab.

use crate::stage::Stage;

pub const STAGES: &[Stage] = &[];

//! The data of the `counts` lab.

use crate::stage::Stage;

pub const STAGES: &[Stage] = &[];

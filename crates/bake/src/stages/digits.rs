//! The data of the `digits` lab.

use crate::stage::Stage;

pub const STAGES: &[Stage] = &[];

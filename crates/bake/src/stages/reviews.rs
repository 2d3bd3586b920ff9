//! The data of the `reviews` lab.

use crate::stage::Stage;

pub const STAGES: &[Stage] = &[];

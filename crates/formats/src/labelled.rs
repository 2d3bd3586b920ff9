//! Texts with a class each, such as a student's own reviews.

use serde::{Deserialize, Serialize};

use crate::classes::Classes;
use crate::packed::Packed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LabelledTexts {
    pub texts: Vec<String>,
    pub classes: Classes,
}

impl Packed for LabelledTexts {
    const NAME: &'static str = "labelled texts";
}

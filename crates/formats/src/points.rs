//! Labelled points, as read from a student's table.

use linalg::Matrix;
use serde::{Deserialize, Serialize};

use crate::classes::Classes;
use crate::packed::Packed;

/// There is at least one point, and every value is finite. Nothing is scaled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    /// One row a point.
    pub features: Matrix,
    /// One name for each column of `features`.
    pub columns: Vec<String>,
    pub label_column: String,
    pub labels: Labels,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Labels {
    /// Words, or a few whole numbers such as −1 and 1.
    Classes(Classes),
    /// Targets for regression, one a point.
    Numbers(Vec<f32>),
}

impl Packed for Points {
    const NAME: &'static str = "labelled points";
}

//! A column of class labels.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Classes {
    /// Sorted, numbers by value: `-1` comes before `1`, and `neg` before `pos`.
    pub names: Vec<String>,
    /// Each row's class, as an index into `names`.
    pub of_rows: Vec<u32>,
}

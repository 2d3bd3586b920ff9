//! Shopping baskets: which items were bought together.

use serde::{Deserialize, Serialize};

use crate::packed::Packed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Baskets {
    /// In order of first appearance.
    pub items: Vec<String>,
    /// Each basket's items, as indices into `items`, ascending and each once. None is empty.
    pub baskets: Vec<Vec<u32>>,
}

impl Packed for Baskets {
    const NAME: &'static str = "baskets";
}

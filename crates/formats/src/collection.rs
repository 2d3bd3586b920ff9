//! A shipped collection of titled texts: the plays, the summaries, the countries' farm products.

use serde::{Deserialize, Serialize};

use crate::packed::Packed;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub title: String,
    /// What its source files it under, if anything. It is never counted.
    pub topic: String,
    pub passages: Vec<String>,
    /// If there are any, these are counted in place of the passages' words.
    pub items: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection(pub Vec<Work>);

impl Packed for Collection {
    const NAME: &'static str = "a collection of texts";
}

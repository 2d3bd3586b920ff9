//! The opening paragraphs of 10,033 Wikipedia articles.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;

use super::archive;

#[derive(Deserialize)]
pub struct Summary {
    pub title: String,
    pub topic: String,
    pub extract: String,
}

/// In the order of their titles.
pub fn read(package: &Path) -> Result<Vec<Summary>> {
    let by_title: BTreeMap<String, Summary> =
        serde_json::from_slice(&archive::file(package, "summaries_en-us.json")?)?;
    Ok(by_title.into_values().collect())
}

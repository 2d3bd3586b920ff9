//! The World Factbook: a tree of JSON for each territory, with prose at the keys named `text`.

use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use super::archive;

/// Shorter fields are figures and lists, not prose.
const SHORTEST_PROSE_WORDS: usize = 12;

pub fn territories(package: &Path) -> Result<Vec<Value>> {
    let in_a_region = |path: &str| path.ends_with(".json") && path.matches('/').count() == 2;
    archive::files(package, in_a_region)?
        .iter()
        .map(|(_, json)| Ok(serde_json::from_slice(json)?))
        .collect()
}

pub fn prose(package: &Path) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    territories(package)?.iter().for_each(|territory| collect_prose(territory, &mut lines));
    Ok(lines)
}

fn collect_prose(value: &Value, lines: &mut Vec<String>) {
    match value {
        Value::Object(fields) => fields.values().for_each(|field| collect_prose(field, lines)),
        Value::String(text) => {
            let is_word = |word: &&str| word.chars().all(char::is_alphabetic);
            if text.split_whitespace().filter(is_word).count() >= SHORTEST_PROSE_WORDS {
                lines.push(text.clone());
            }
        }
        _ => {}
    }
}

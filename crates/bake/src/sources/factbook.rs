//! The World Factbook: a tree of JSON for each territory, with prose at the keys named `text`.

use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use super::archive;

/// Shorter fields are figures and lists, not prose.
const SHORTEST_PROSE_WORDS: usize = 12;

/// What a territory grows and raises.
pub struct Farming {
    pub name: String,
    pub region: String,
    /// As the Factbook words it.
    pub text: String,
    pub products: Vec<String>,
}

/// Each file's path and contents.
fn territories(package: &Path) -> Result<Vec<(String, Value)>> {
    let in_a_region = |path: &str| path.ends_with(".json") && path.matches('/').count() == 2;
    archive::files(package, in_a_region)?
        .iter()
        .map(|(path, json)| Ok((path.clone(), serde_json::from_slice(json)?)))
        .collect()
}

pub fn prose(package: &Path) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    territories(package)?.iter().for_each(|(_, territory)| collect_prose(territory, &mut lines));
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

/// In the order of their names.
pub fn farming(package: &Path) -> Result<Vec<Farming>> {
    let read = |(path, territory): &(String, Value)| {
        let text = territory["Economy"]["Agriculture - products"]["text"].as_str()?;
        let forms = ["conventional short form", "conventional long form", "Dutch short form"];
        let names =
            forms.map(|form| territory["Government"]["Country name"][form]["text"].as_str());
        let name = names.into_iter().flatten().find(|&name| name != "none");
        Some(Farming {
            name: name.or(path.ends_with("/ee.json").then_some("European Union"))?.to_owned(),
            region: path.split('/').nth(1)?.replace("-n-", " and ").replace('-', " "),
            text: text.to_owned(),
            products: products(text),
        })
    };
    let mut found: Vec<Farming> = territories(package)?.iter().filter_map(read).collect();
    found.retain(|farming| !farming.products.is_empty());
    found.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(found)
}

/// The items of a list, without its remarks in brackets, its quantities and its sentences.
fn products(list: &str) -> Vec<String> {
    let list: String = list.to_lowercase().split(['(', ')']).step_by(2).collect();
    let list = list.replace(" and ", ",");
    let mut products: Vec<String> = list
        .split([',', ';', ':'])
        .filter_map(|item| item.rsplit(" of ").next())
        .map(|item| item.trim().trim_start_matches("other ").trim_start_matches("some ").to_owned())
        .filter(|item| {
            (1..=3).contains(&item.split_whitespace().count())
                && !["na", "none"].contains(&item.as_str())
        })
        .collect();
    products.sort();
    products.dedup();
    products
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_products_loses_its_remarks() {
        let list = "small quantities of rye, cassava (manioc, tapioca); sheep and dairy products";
        assert_eq!(products(list), ["cassava", "dairy products", "rye", "sheep"]);
    }
}

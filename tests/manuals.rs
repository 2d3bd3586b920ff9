//! Each lab's manual, against its code.

#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;
use std::fs::read_to_string;
use std::path::Path;

use chalknet::labs::LABS;

/// The names between backticks in the first column of the manual's tables of URL keys.
fn documented_keys(manual: &str) -> BTreeSet<&str> {
    let section = manual.split("\n## ").find(|section| section.starts_with("URL keys"));
    let first_cells = section
        .unwrap_or_default()
        .lines()
        .filter_map(|row| row.strip_prefix('|')?.split('|').next());
    first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect()
}

#[test]
fn the_manuals_list_exactly_the_url_keys_that_the_labs_read() {
    let mut faults = Vec::new();
    for lab in LABS {
        let manual = read_to_string(format!("labs/{}/README.md", lab.key)).unwrap();
        let (documented, read) = (documented_keys(&manual), BTreeSet::from_iter((lab.keys)()));
        faults.extend(
            read.difference(&documented).map(|key| format!("{}: `{key}` is missing", lab.key)),
        );
        faults.extend(
            documented.difference(&read).map(|key| format!("{}: `{key}` is no key", lab.key)),
        );
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_lecture_plans_name_controls_that_their_labs_have() {
    let plans = read_to_string("docs/teaching.md").unwrap();
    let rows = plans.lines().filter_map(|row| row.split_once("| `#/")).map(|(_, rest)| rest);
    let mut checked = 0;
    for row in rows.filter(|row| row.contains('“')) {
        let source = source_under(&Path::new("labs").join(row.split(['?', '`']).next().unwrap()));
        for label in row.split(['“', '”']).skip(1).step_by(2) {
            assert!(source.contains(&format!("\"{label}\"")), "“{label}” in {row}");
            checked += 1;
        }
    }
    assert!(checked > 5);
}

fn source_under(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path())).collect(),
        Err(_) if path.extension() == Some("rs".as_ref()) => read_to_string(path).unwrap(),
        Err(_) => String::new(),
    }
}

//! Each lab's manual, against its code.

#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;
use std::fs::read_to_string;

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

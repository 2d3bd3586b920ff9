//! A column of class labels.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::input::{Reading, quoted};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Classes {
    /// Sorted, numbers by value: `-1` comes before `1`, and `neg` before `pos`.
    pub names: Vec<String>,
    /// Each row's class, as an index into `names`.
    pub of_rows: Vec<u32>,
}

/// Names that look alike are probably one name typed in two ways, but only the student knows.
pub(crate) fn warn_of_twins(names: &[String], plural: &str, reading: &mut Reading) {
    let mut outlines = BTreeMap::new();
    for name in names {
        if let Some(&twin) = outlines.get(&outline(name)) {
            return reading.warn(format!(
                "{} and {} count as two {plural}.",
                quoted(twin),
                quoted(name)
            ));
        }
        outlines.insert(outline(name), name.as_str());
    }
}

/// A name without its case, full stop or full-width forms, and with `?` for each accented letter.
fn outline(name: &str) -> Vec<u32> {
    let mut letters = Vec::new();
    for letter in name.trim_end_matches(['.', '!']).chars() {
        let plain = match u32::from(letter) {
            0x300..=0x36f => letters.pop().map_or(letter, |_| '?'),
            0xc0..=0x24f => '?',
            _ if letter.is_whitespace() => ' ',
            wide @ 0xff01..=0xff5e => char::from((wide - 0xfee0) as u8),
            _ => letter,
        };
        letters.push(plain.to_ascii_lowercase().into());
    }
    letters
}

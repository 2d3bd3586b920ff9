//! A column of class labels.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::input::{ReadLog, quoted};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Classes {
    /// Sorted, numbers by value: `-1` comes before `1`, and `neg` before `pos`.
    pub names: Vec<String>,
    /// Each row's class, as an index into `names`.
    pub of_rows: Vec<u32>,
}

/// Gives each label the commonest spelling among those that look the same. `counts` says how often
/// each is used.
pub(crate) fn merge_lookalikes<'a>(
    counts: &BTreeMap<&'a str, usize>,
    log: &mut ReadLog,
) -> BTreeMap<&'a str, &'a str> {
    let mut commonest_first: Vec<_> = counts.keys().copied().collect();
    commonest_first.sort_by_key(|label| std::cmp::Reverse(counts[label]));
    let mut kept = Vec::<(&str, String)>::new();
    let mut spelling = |label: &'a str| {
        let look = appearance(label);
        // `A` and `a` are two classes of letters.
        let mut differs_in_case = |other: &String| {
            look.chars().count() > 1
                && other.to_lowercase() == look.to_lowercase()
                && log.switch("case", "Labels that differ only in capitals are one", true)
        };
        let Some(&(same, _)) = kept.iter().find(|(_, it)| *it == look || differs_in_case(it))
        else {
            kept.push((label, look));
            return label;
        };
        log.warn(format!("{} was read as {}, which looks the same.", quoted(label), quoted(same)));
        same
    };
    commonest_first.into_iter().map(|label| (label, spelling(label))).collect()
}

/// A name in Unicode's compatible form, with single spaces and no invisible characters.
fn appearance(name: &str) -> String {
    text::normalise(name).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Names that look alike are probably one name typed in two ways, but only the student knows.
pub(crate) fn warn_of_twins(names: &[String], plural: &str, log: &mut ReadLog) {
    let mut outlines = BTreeMap::new();
    for name in names {
        if let Some(&twin) = outlines.get(&outline(name)) {
            return log.warn(format!(
                "{} and {} count as two {plural}.",
                quoted(twin),
                quoted(name)
            ));
        }
        outlines.insert(outline(name), name.as_str());
    }
}

/// A name without its capitals, accents or full stop.
fn outline(name: &str) -> String {
    let name = appearance(name).to_lowercase();
    name.trim_end_matches(['.', '!']).nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

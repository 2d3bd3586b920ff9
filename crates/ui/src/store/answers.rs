//! What the student has typed into the exercises, by seed.

use super::records::{self, Record};

const PREFIX: &str = "answers/";

/// A seed, and a line `<part>=<what was typed>` for each answer to its exercises.
pub type Sheet = (String, String);

pub fn sheets() -> Vec<Sheet> {
    let read = |(id, record): (String, Record)| {
        Some((id[PREFIX.len()..].to_owned(), record.text("typed")?))
    };
    records::records(PREFIX).filter_map(read).collect()
}

fn lines(seed: &str) -> String {
    records::record(&format!("{PREFIX}{seed}")).and_then(|it| it.text("typed")).unwrap_or_default()
}

pub fn typed(seed: &str, part: &str) -> String {
    let lines = lines(seed);
    lines.lines().find_map(|line| line.strip_prefix(part)?.strip_prefix('=')).unwrap_or("").into()
}

/// Blank text takes the answer back.
pub fn record(seed: &str, part: &str, text: &str) {
    let (id, start, before) = (format!("{PREFIX}{seed}"), format!("{part}="), lines(seed));
    let new = format!("{start}{text}");
    let others = before.lines().filter(|line| !line.starts_with(&start));
    let all: Vec<_> = others.chain((!text.trim().is_empty()).then_some(&*new)).collect();
    match all.is_empty() {
        true => records::remove(&id),
        false => Record::new(&id).with("typed", all.join("\n")).put(),
    }
}

/// Adds the answers that are not here yet, and says how many those were.
pub fn merge((seed, lines): &Sheet) -> usize {
    let answers = lines.lines().filter_map(|line| line.split_once('='));
    let new = answers.filter(|(part, _)| typed(seed, part).is_empty());
    new.map(|(part, text)| record(seed, part, text)).count()
}

pub fn forget_all() {
    records::records(PREFIX).for_each(|(id, _)| records::remove(&id));
}

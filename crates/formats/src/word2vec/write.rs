//! Saving vectors for other tools.

use std::io::Write;

use embed::WordVectors;
use serde::{Deserialize, Serialize};

use crate::input::{Occurrences, ReadLog, quoted};

const PART_BYTES: usize = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Text,
    Binary,
    ProjectorVectors,
    ProjectorLabels,
}

/// Hands over the file in parts, each with the share of the words that is done.
pub fn write(
    vectors: &WordVectors,
    format: Format,
    log: &mut ReadLog,
    emit: &mut dyn FnMut(&[u8], f32),
) {
    let words = vectors.vocabulary().words();
    let is_word2vec = matches!(format, Format::Text | Format::Binary);
    let mut part = Vec::new();
    if is_word2vec {
        part.extend(format!("{} {}\n", words.len(), vectors.dimensions()).bytes());
    }
    // gensim ends a word at its first space, and the Projector at a tab.
    let breaks = |letter| matches!(letter, '\t' | '\n' | '\r') || (is_word2vec && letter == ' ');
    let mut respelt = Occurrences::default();
    for (id, word) in (0..).zip(words) {
        if format != Format::ProjectorVectors {
            if word.contains(breaks) {
                respelt.note(|| quoted(word));
            }
            part.extend(word.replace(breaks, "_").bytes());
            part.extend(is_word2vec.then_some(b' '));
        }
        let values = vectors.vector(id);
        match format {
            Format::Text => join(values, " ", &mut part),
            Format::ProjectorVectors => join(values, "\t", &mut part),
            Format::Binary => part.extend(values.iter().flat_map(|value| value.to_le_bytes())),
            Format::ProjectorLabels => {}
        }
        part.push(b'\n');
        if part.len() >= PART_BYTES {
            emit(&part, id as f32 / words.len() as f32);
            part.clear();
        }
    }
    emit(&part, 1.0);
    respelt.report(log, "The format allows no spaces in a word, so they became _ in", "word", "");
}

/// Each value has the fewest digits that read back as exactly the same number.
fn join(values: &[f32], separator: &str, out: &mut Vec<u8>) {
    for (index, value) in values.iter().enumerate() {
        let before = if index == 0 { "" } else { separator };
        write!(out, "{before}{value:?}").expect("writing to memory cannot fail");
    }
}

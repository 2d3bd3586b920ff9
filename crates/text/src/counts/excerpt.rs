//! The words behind a count: a piece of text with the counted places marked.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::Tokeniser;

/// Roughly how much is kept before and after the first mark, in bytes.
const BEFORE: usize = 90;
const AFTER: usize = 160;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    /// The text in order, and whether each part is marked.
    pub parts: Vec<(String, bool)>,
}

impl Excerpt {
    /// `marks` are byte ranges in order. A long text is cut down to what is near the first.
    pub fn new(text: &str, marks: &[Range<usize>]) -> Self {
        let first = marks.first().cloned().unwrap_or(0..0);
        let mut start = text.floor_char_boundary(first.start.saturating_sub(BEFORE));
        let mut end = text.floor_char_boundary(first.end + AFTER);
        if start > 0 {
            start += text[start..first.start].find(' ').unwrap_or(0);
        }
        if end < text.len() {
            end = text[first.end..end].rfind(' ').map_or(end, |space| first.end + space);
        }
        let ellipsis = |is_cut: bool| is_cut.then(|| ("…".to_owned(), false));
        let (mut parts, mut done) = (Vec::from_iter(ellipsis(start > 0)), start);
        for mark in marks.iter().filter(|mark| mark.end <= end) {
            let from = mark.start.max(done);
            parts.push((text[done..from].to_owned(), false));
            done = mark.end.max(from);
            parts.push((text[from..done].to_owned(), true));
        }
        parts.push((text[done..end].to_owned(), false));
        parts.extend(ellipsis(end < text.len()));
        Self { parts }
    }
}

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.unicode_sentences().map(str::trim)
}

/// Where the words that are `wanted`, once folded, stand in `text`.
pub fn spans_of(text: &str, wanted: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
    Tokeniser::suited_to(text).find(text, wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_cut_between_characters_and_keeps_its_marks() {
        let text = format!("{} Cat and cat {}", "猫".repeat(100), "é".repeat(200));
        let excerpt = Excerpt::new(&text, &spans_of(&text, |word| word == "cat"));
        let shown = |(part, marked): &(String, bool)| {
            if *marked { format!("[{part}]") } else { part.clone() }
        };
        assert_eq!(excerpt.parts.iter().map(shown).collect::<String>(), "… [Cat] and [cat]…");
    }
}

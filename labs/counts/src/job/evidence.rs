//! From a count back to the sentences that it came from.

use std::ops::Range;

use embed::explore::Obscenities;
use text::counts::{Excerpt, sentences};
use text::{Tokeniser, WordId};

use super::analysis::Model;
use crate::MatrixKind;

const MOST_EXCERPTS: usize = 6;
/// Tokens shown on each side of a pair.
const MARGIN: usize = 5;

impl Model<'_> {
    pub fn evidence(&self, row: usize, column: usize) -> Vec<Excerpt> {
        let word = row as WordId;
        let excerpts = match self.task.source.matrix {
            MatrixKind::Words => self.near_each_other(word, column as WordId),
            _ => self.in_column(column, &[word]).take(MOST_EXCERPTS).collect(),
        };
        excerpts.into_iter().map(|excerpt| covered(excerpt, self.obscenities)).collect()
    }

    /// A column's first sentence with one of these words, or else its beginning.
    pub fn preview(&self, column: usize, words: &[WordId]) -> Option<Excerpt> {
        if self.task.source.matrix == MatrixKind::Words {
            return None;
        }
        let beginning = || {
            let line = self.texts.documents.get(column)?.lines.clone().next()?;
            Some(Excerpt::new(&self.texts.passages[line], &[]))
        };
        let excerpt = self.in_column(column, words).next().or_else(beginning)?;
        Some(covered(excerpt, self.obscenities))
    }

    fn in_column<'a>(
        &'a self,
        column: usize,
        words: &'a [WordId],
    ) -> Box<dyn Iterator<Item = Excerpt> + 'a> {
        let (texts, corpus) = (self.texts, &self.texts.corpus);
        if let Some(around) = self.neighbourhoods.get(column) {
            let tokens = &corpus.tokens()[around.span.clone()];
            return Box::new(std::iter::once(
                self.spell(tokens, |place| words.contains(&tokens[place])),
            ));
        }
        let lines = texts.documents[column].lines.clone();
        let lines =
            lines.filter(move |&line| corpus.line(line).iter().any(|id| words.contains(id)));
        let passages = lines.map(|line| texts.passages[line].as_str());
        if texts.has_items {
            let items: Vec<&str> = words.iter().map(|&word| corpus.vocabulary.word(word)).collect();
            return Box::new(
                passages.map(move |list| Excerpt::new(list, &item_spans(list, &items))),
            );
        }
        Box::new(passages.flat_map(sentences).filter_map(move |sentence| {
            let marks = texts.tokeniser.find(sentence, |word| {
                corpus.vocabulary.id(word).is_some_and(|id| words.contains(&id))
            });
            (!marks.is_empty()).then(|| Excerpt::new(sentence, &marks))
        }))
    }

    fn near_each_other(&self, word: WordId, context: WordId) -> Vec<Excerpt> {
        let window = self.task.source.window;
        let around = |line: &[WordId], place: usize, reach: usize| {
            place.saturating_sub(reach)..line.len().min(place + reach + 1)
        };
        let excerpts = self.texts.corpus.lines().filter_map(|line| {
            let (place, other) =
                (0..line.len()).filter(|&place| line[place] == word).find_map(|place| {
                    Some((
                        place,
                        around(line, place, window)
                            .find(|&other| other != place && line[other] == context)?,
                    ))
                })?;
            let shown = around(line, place.min(other), MARGIN).start
                ..around(line, place.max(other), MARGIN).end;
            Some(
                self.spell(&line[shown.clone()], |at| [place, other].contains(&(shown.start + at))),
            )
        });
        excerpts.take(MOST_EXCERPTS).collect()
    }

    /// A corpus keeps only tokens, so its text comes back without capitals or punctuation.
    fn spell(&self, tokens: &[WordId], is_marked: impl Fn(usize) -> bool) -> Excerpt {
        let word = |place: usize| {
            (self.texts.corpus.vocabulary.word(tokens[place]).to_owned(), is_marked(place))
        };
        Excerpt {
            parts: (0..tokens.len())
                .flat_map(|place| [word(place), (" ".to_owned(), false)])
                .collect(),
        }
    }
}

/// With dots in place of any obscenity.
pub fn covered(mut excerpt: Excerpt, obscenities: Option<&Obscenities>) -> Excerpt {
    if let Some(list) = obscenities {
        excerpt.parts.iter_mut().for_each(|(part, _)| *part = list.cover(part));
    }
    excerpt
}

/// Where each item first stands in a list, as whole words.
fn item_spans(list: &str, items: &[&str]) -> Vec<Range<usize>> {
    let rules = Tokeniser { emoji: true, ..Tokeniser::default() };
    let (places, words) = (rules.word_spans(list), rules.words(list).collect::<Vec<_>>());
    let first = |item: &&str| {
        let wanted: Vec<String> = rules.words(item).collect();
        let last = wanted.len().checked_sub(1)?;
        let at = words.windows(wanted.len()).position(|run| run == wanted)?;
        Some(places.get(at)?.start..places.get(at + last)?.end)
    };
    let mut spans: Vec<_> = items.iter().filter_map(first).collect();
    spans.sort_by_key(|span| span.start);
    spans
}

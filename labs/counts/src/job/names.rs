//! The names of the rows and columns: which are shown, and which one a student means.

use embed::latent::Side;
use linalg::{top_k, vector};

use super::analysis::Model;
use crate::{Answer, MatrixKind};

const MOST_SUGGESTIONS: usize = 6;

impl Model<'_> {
    /// What it is searched by: for a neighbourhood, the word at its centre.
    fn name(&self, side: Side, index: usize) -> &str {
        let corpus = &self.texts.corpus;
        match (side, self.task.source.matrix) {
            (Side::Rows, _) | (_, MatrixKind::Words) => corpus.vocabulary.word(index as u32),
            (_, MatrixKind::Neighbourhoods) => {
                corpus.vocabulary.word(corpus.tokens()[self.neighbourhoods[index].centre])
            }
            _ => &self.texts.documents[index].title,
        }
    }

    pub fn label(&self, side: Side, index: usize) -> String {
        match self.neighbourhoods.get(index).filter(|_| side == Side::Columns) {
            Some(_) => format!("{} #{}", self.name(side, index), index + 1),
            None => self.name(side, index).to_owned(),
        }
    }

    pub fn row_of(&self, term: &str) -> Option<usize> {
        let id = self.texts.corpus.vocabulary.id(term).map(|id| id as usize);
        id.filter(|&row| row < self.count(Side::Rows))
    }

    /// An obscenity stays in the matrix, and out of every list.
    pub fn shows(&self, side: Side, index: usize) -> bool {
        self.obscenities.is_none_or(|list| !list.occurs_in(self.name(side, index)))
    }

    /// The `count` rows or columns with the highest scores, among those that are shown.
    pub fn best(
        &self,
        side: Side,
        scores: impl Iterator<Item = (usize, f32)>,
        count: usize,
    ) -> Vec<usize> {
        // Looking up every name would take longer than the search, so it looks only near the top.
        let scores: Vec<_> = scores.collect();
        let among = |top: usize| -> Vec<usize> {
            let ranked = top_k(scores.iter().copied(), top).into_iter().map(|(index, _)| index);
            ranked.filter(|&index| self.shows(side, index)).take(count).collect()
        };
        Some(among(2 * count))
            .filter(|found| found.len() == count)
            .unwrap_or_else(|| among(scores.len()))
    }

    fn folded_names(&self, side: Side) -> Vec<String> {
        (0..self.count(side)).map(|index| self.fold(self.name(side, index))).collect()
    }

    pub fn fold(&self, name: &str) -> String {
        text::Tokeniser { basic: false, ..self.texts.tokeniser }.fold(name.trim())
    }

    /// What the table shows: each name between the commas, and the names with a word that starts so.
    pub fn matching(&self, side: Side, wanted: &str) -> Vec<usize> {
        let pieces = wanted.split(',').map(|piece| self.fold(piece));
        let pieces: Vec<String> = pieces.filter(|piece| !piece.is_empty()).collect();
        if pieces.is_empty() {
            return (0..self.count(side)).filter(|&index| self.shows(side, index)).collect();
        }
        let names = self.folded_names(side);
        let all = |is_match: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..names.len()).filter(|&i| is_match(&names[i]) && self.shows(side, i)).collect()
        };
        // A title may itself have a comma in it.
        let whole = self.fold(wanted);
        let mut found = all(&|name| name == whole);
        if found.is_empty() || pieces.len() == 1 {
            for piece in &pieces {
                let exact = all(&|name| name == piece);
                let widens = exact.is_empty() || pieces.len() == 1;
                found.extend(exact);
                if widens {
                    found.extend(all(&|name| after_word_starts(name, piece).next().is_some()));
                }
            }
        }
        let mut is_new = vec![true; names.len()];
        found.retain(|&index| std::mem::take(&mut is_new[index]));
        found
    }

    /// The row or column with this name, or else the only one that has it as whole words, as
    /// "Hamlet, Prince of Denmark" has "Hamlet". With nothing typed, the one with the longest vector.
    pub fn named(&self, side: Side, label: &str) -> Option<usize> {
        if label.trim().is_empty() {
            let lengths = self.space.vectors(side).each_row().map(vector::length);
            return self.best(side, lengths.enumerate(), 1).pop();
        }
        let number = label.rsplit_once(" #").and_then(|(_, number)| number.parse::<usize>().ok());
        let numbered = number.and_then(|number| number.checked_sub(1));
        let numbered = numbered.filter(|&i| i < self.count(side) && self.label(side, i) == label);
        let (names, wanted) = (self.folded_names(side), self.fold(label));
        let as_typed = || (0..names.len()).find(|&i| self.name(side, i) == label.trim());
        let exact = || names.iter().position(|name| *name == wanted);
        let within = || {
            let has_it = |&i: &usize| {
                after_word_starts(&names[i], &wanted)
                    .any(|rest| rest.is_empty() || rest.starts_with([' ', ',']))
            };
            let found: Vec<usize> = (0..names.len()).filter(has_it).collect();
            (found.len() == 1 && self.shows(side, found[0])).then(|| found[0])
        };
        numbered.or_else(as_typed).or_else(exact).or_else(within)
    }

    /// The answer for a name that [`Self::named`] does not find.
    pub fn unknown(&self, side: Side, label: &str) -> Answer {
        let similar = self.matching(side, label).into_iter().take(MOST_SUGGESTIONS);
        Answer::Unknown(side, label.trim().into(), similar.map(|i| self.label(side, i)).collect())
    }
}

/// For each word of `name` that starts with `start`, the rest of the name after that.
fn after_word_starts<'a>(name: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    // Scripts without capitals, such as Chinese, may start a word after any letter.
    let is_inside_a_word =
        |at: usize| name[..at].ends_with(|c: char| c.is_lowercase() || c.is_numeric());
    let places = name.match_indices(start).filter(move |&(at, _)| !is_inside_a_word(at));
    places.map(|(at, found)| &name[at + found.len()..])
}

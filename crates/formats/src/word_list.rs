//! A student's own test of word vectors: rated pairs, or analogy questions.
//!
//! Pairs are a table of two words and a rating. Questions are four words a line, in sections that
//! start with a line such as `: capitals`.

use embed::evaluation::{AnalogySection, RatedPair};
use serde::{Deserialize, Serialize};

use crate::input::{File, Occurrences, ReadError, ReadLog};
use crate::limits;
use crate::packed::Packed;
use crate::preview::Role;
use crate::table::number::{is_missing, is_number};
use crate::table::rows::SEPARATORS;
use crate::table::{Numbers, Table, TableKind, TableText};

/// The words are folded as a corpus's are. A file's content decides which of the two it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WordList {
    Similarity(Vec<RatedPair>),
    Analogies(Vec<AnalogySection>),
}

impl Packed for WordList {
    const NAME: &'static str = "a word list";
}

pub fn read(files: &[File], log: &mut ReadLog) -> Result<WordList, ReadError> {
    let text = TableText::open(File::pick(files, log)?, "a word list", log)?;
    let sample: Vec<_> = text
        .start()
        .lines()
        .filter(|line| !line.starts_with(['#', ':']) && pieces(line).next().is_some())
        .take(100)
        .collect();
    let rated = sample.iter().filter(|line| pieces(line).any(is_number)).count();
    let fours = sample
        .iter()
        .filter(|line| pieces(line).count() == 4 && !pieces(line).any(is_number))
        .count();
    match rated >= fours {
        true => pairs(text, log).map(WordList::Similarity),
        false => analogies(text, log).map(WordList::Analogies),
    }
}

fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split(|letter: char| {
        letter.is_whitespace() || letter == ':' || SEPARATORS.contains(&letter)
    });
    pieces.map(|piece| piece.trim_matches('"')).filter(|piece| !piece.is_empty())
}

fn pairs(mut text: TableText, log: &mut ReadLog) -> Result<Vec<RatedPair>, ReadError> {
    let kind = TableKind { separators: &SEPARATORS, starts_with_header, is_ragged: true };
    let table = Table::start(&mut text, kind, log)?;
    let mut roles = table.roles(&[Role::First, Role::Second, Role::Rating], &[], log);
    let words: Vec<_> = (0..table.width()).filter(|&column| !table.is_numeric(column)).collect();
    let [first, second, ..] = words[..] else {
        return Err(ReadError::Layout(LAYOUTS.into()));
    };
    let mut others = (second..table.width()).chain(0..second);
    let rating =
        others.find(|&column| table.is_numeric(column)).ok_or(ReadError::Layout(LAYOUTS.into()))?;
    // Each rater may have a column before the mean.
    let mean = (0..table.width()).find(|&column| {
        table.names[rating].contains(char::is_numeric)
            && table.name_has(column, &["mean", "average"])
            && table.is_numeric(column)
    });
    let first = roles.one(Role::First, [first, second], log)?;
    let second = roles.one(Role::Second, [second].into_iter().chain(words), log)?;
    let rating = roles.one(Role::Rating, mean.into_iter().chain([rating]), log)?;
    table.warn_of_others(&[first, second, rating], log);
    let (mut pairs, mut ratings) = (Vec::new(), Numbers::new(&table, rating));
    table.each_row(text, &[first, second, rating], log, &mut |row, log| {
        pairs.push([first, second].map(|column| text::fold(&row.cells[column])));
        ratings.push(row.line, &row.cells[rating], log)
    })?;
    let rated = pairs.into_iter().zip(ratings.finish(log)?);
    Ok(rated.map(|(words, rating)| RatedPair { words, rating }).collect())
}

/// Raters' columns may be headed 1, 2, 3, so one word above numbers is enough.
fn starts_with_header(table: &Table) -> bool {
    let top = |column: usize| &*table.rows[0].cells[column];
    let is_heading = |column| {
        table.is_numeric_from(1, column) && !is_number(top(column)) && !is_missing(top(column))
    };
    (0..table.width()).any(is_heading)
}

const LAYOUTS: &str = "Each line needs two words and a rating, or the four words of an analogy";

fn analogies(text: TableText, log: &mut ReadLog) -> Result<Vec<AnalogySection>, ReadError> {
    let section = |name: &str| AnalogySection { name: name.into(), questions: Vec::new() };
    let (mut sections, mut current) = (Vec::new(), section("questions"));
    let (mut skipped, mut count) = (Occurrences::default(), 0);
    let has_sections =
        text.start().lines().any(|line| line.trim_start_matches([' ', '"']).starts_with(':'));
    let mut started = false;
    text.each_line(log, &mut |line, content| {
        let content =
            content.trim_matches(|letter: char| letter == '"' || SEPARATORS.contains(&letter));
        let words: Vec<_> = pieces(content).take(100).map(text::fold).collect();
        let is_header =
            words == ["a", "b", "c", "d"] || words.first().is_some_and(|word| word == "word1");
        if let Some(name) = content.strip_prefix(':') {
            let name = name.trim_start_matches(|letter| SEPARATORS.contains(&letter));
            sections.extend(
                Some(std::mem::replace(&mut current, section(name)))
                    .filter(|done| !done.questions.is_empty()),
            );
            started = true;
        } else if content.starts_with('#') || (!started && is_header) {
            skipped.note_line(line);
        } else if !words.is_empty() {
            match <[String; 4]>::try_from(words) {
                Ok(question) => {
                    current.questions.push(question);
                    (started, count) = (true, count + 4);
                    ReadError::unless_within(count, limits::TABLE_CELLS, "words")?;
                }
                Err(words)
                    if !started
                        && (has_sections
                            || words.len().abs_diff(4) > 1
                            || content.contains(char::is_numeric)) =>
                {
                    skipped.note_line(line)
                }
                Err(words) => {
                    let cause = format!("an analogy has 4 words, not {}", words.len());
                    return Err(ReadError::Line { line, cause });
                }
            }
        }
        Ok(())
    })?;
    sections.extend(Some(current).filter(|done| !done.questions.is_empty()));
    skipped.report(log, "Skipped", "title or comment line", "");
    if sections.is_empty() { Err(ReadError::Layout(LAYOUTS.into())) } else { Ok(sections) }
}

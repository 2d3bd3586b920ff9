//! A student's own test of word vectors: rated pairs, or analogy questions.
//!
//! Pairs are a table of two words and a rating. Questions are four words a line, in sections that
//! start with a line such as `: capitals`.

use embed::evaluation::{AnalogySection, RatedPair};
use serde::{Deserialize, Serialize};

use crate::input::{File, Occurrences, ReadError, Reading};
use crate::limits;
use crate::packed::Packed;
use crate::table::number::is_number;
use crate::table::rows::SEPARATORS;
use crate::table::{Numbers, Table, Text};

/// The words are folded as a corpus's are. A file's content decides which of the two it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WordList {
    Similarity(Vec<RatedPair>),
    Analogies(Vec<AnalogySection>),
}

impl Packed for WordList {
    const NAME: &'static str = "a word list";
}

pub fn read(files: &[File], reading: &mut Reading) -> Result<WordList, ReadError> {
    let text = Text::open(File::pick(files, reading)?, "a word list")?;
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
        true => pairs(text, reading).map(WordList::Similarity),
        false => analogies(text, reading).map(WordList::Analogies),
    }
}

fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split(|letter: char| {
        letter.is_whitespace() || letter == ':' || SEPARATORS.contains(&letter)
    });
    pieces.map(|piece| piece.trim_matches('"')).filter(|piece| !piece.is_empty())
}

fn pairs(mut text: Text, reading: &mut Reading) -> Result<Vec<RatedPair>, ReadError> {
    let table =
        Table::start(&mut text, &SEPARATORS, |table| table.has_words_above_numbers(), reading)?;
    let words: Vec<_> = (0..table.width()).filter(|&column| !table.is_numeric(column)).collect();
    let [first, second, ..] = words[..] else {
        return Err(ReadError::Layout(LAYOUTS.into()));
    };
    let mut others = (second..table.width()).chain(0..second);
    let rating =
        others.find(|&column| table.is_numeric(column)).ok_or(ReadError::Layout(LAYOUTS.into()))?;
    let first = table.choose(reading, "first-column", "First word", first);
    let second = table.choose(reading, "second-column", "Second word", second);
    let rating = table.choose(reading, "rating-column", "Rating", rating);
    table.warn_of_others(&[first, second, rating], reading);
    let (mut pairs, mut ratings) = (Vec::new(), Numbers::new(&table, rating));
    table.each_row(text, &[first, second, rating], reading, &mut |row, reading| {
        pairs.push([first, second].map(|column| text::fold(&row.cells[column])));
        ratings.push(row.line, &row.cells[rating], reading)
    })?;
    let rated = pairs.into_iter().zip(ratings.finish(reading)?);
    Ok(rated.map(|(words, rating)| RatedPair { words, rating }).collect())
}

const LAYOUTS: &str = "Each line needs two words and a rating, or the four words of an analogy";

fn analogies(text: Text, reading: &mut Reading) -> Result<Vec<AnalogySection>, ReadError> {
    let section = |name: &str| AnalogySection { name: name.into(), questions: Vec::new() };
    let (mut sections, mut current) = (Vec::new(), section("questions"));
    let (mut skipped, mut count) = (Occurrences::default(), 0);
    let has_sections =
        text.start().lines().any(|line| line.trim_start_matches([' ', '"']).starts_with(':'));
    let mut started = false;
    text.each_line(reading, &mut |line, content| {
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
    skipped.report(reading, "Skipped", "title or comment line", "");
    if sections.is_empty() { Err(ReadError::Layout(LAYOUTS.into())) } else { Ok(sections) }
}

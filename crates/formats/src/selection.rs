//! A selection of words: the CSV file that the map saves, or one word a line.

use crate::input::{File, ReadError, ReadLog};
use crate::limits;
use crate::preview::Role;
use crate::table::rows::{Row, SEPARATORS, find_separator};
use crate::table::{Table, TableKind, TableText};

/// A header may stand under a title of this many rows.
const TITLE_ROWS: usize = 5;

pub fn read(files: &[File], log: &mut ReadLog) -> Result<Vec<String>, ReadError> {
    let mut text = TableText::open(File::pick(files, log)?, "a list of words", log)?;
    let separator = find_separator(&mut text, &SEPARATORS[..4])?;
    let names_words = |row: &Row| row.filled().any(|cell| cell.eq_ignore_ascii_case("word"));
    let start = text.sample(separator, TITLE_ROWS + 1)?;
    let mut words = Vec::new();
    let mut add = |word: &str| {
        // The apostrophe kept a spreadsheet from running it as a formula.
        let guarded = word.strip_prefix('\'').filter(|it| it.starts_with(['=', '+', '-', '@']));
        words.push(guarded.unwrap_or(word).to_owned());
        ReadError::unless_within(words.len(), limits::SELECTED_WORDS, "words")
    };
    if start.iter().filter(|row| row.reach() > 1).count() > 1 {
        let starts_with_header =
            |table: &Table| table.first_row_has(&["word"]) || table.has_words_above_numbers();
        let kind = TableKind { separators: &[separator], starts_with_header, is_ragged: false };
        let table = Table::start(&mut text, kind, log)?;
        let column =
            table.roles(&[Role::Word], &[], log).one(Role::Word, table.named(&["word"]), log)?;
        table.each_row(text, &[column], log, &mut |row, _| add(&row.cells[column]))?;
    } else {
        let header = start.first().filter(|row| names_words(row));
        let header = header.filter(|_| log.switch("header", "The first row is a header", true));
        text.each_row(separator, log, &mut |row, _| match header {
            Some(header) if header.line == row.line => Ok(()),
            _ => row.filled().try_for_each(&mut add),
        })?;
    }
    if words.is_empty() { Err(ReadError::Empty) } else { Ok(words) }
}

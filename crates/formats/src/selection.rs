//! A selection of words: the CSV file that the map saves, or one word a line.

use crate::input::{File, ReadError, Reading};
use crate::limits;
use crate::table::rows::{Row, SEPARATORS, find_separator};
use crate::table::{Table, Text};

/// A header may stand under a title of this many rows.
const TITLE_ROWS: usize = 5;

pub fn read(files: &[File], reading: &mut Reading) -> Result<Vec<String>, ReadError> {
    let mut text = Text::open(File::pick(files, reading)?, "a list of words")?;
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
        let has_header =
            |table: &Table| table.first_row_has(&["word"]) || table.has_words_above_numbers();
        let table = Table::start(&mut text, &[separator], has_header, reading)?;
        let likeliest = table.named(&["word"]).unwrap_or(0);
        let column = table.choose(reading, "word-column", "Words", likeliest);
        table.each_row(text, &[column], reading, &mut |row, _| add(&row.cells[column]))?;
    } else {
        let header = start.first().filter(|row| names_words(row));
        let header = header.filter(|_| reading.switch("header", "The first row is a header", true));
        text.each_row(separator, reading, &mut |row, _| match header {
            Some(header) if header.line == row.line => Ok(()),
            _ => row.filled().try_for_each(&mut add),
        })?;
    }
    if words.is_empty() { Err(ReadError::Empty) } else { Ok(words) }
}

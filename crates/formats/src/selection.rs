//! A selection of words: the CSV file that the map saves, or one word a line.

use crate::input::{File, ReadError, Reading};
use crate::limits;
use crate::table::Text;
use crate::table::rows::{SEPARATORS, find_separator};

pub fn read(files: &[File], reading: &mut Reading) -> Result<Vec<String>, ReadError> {
    let mut text = Text::open(File::pick(files, reading)?, "a list of words")?;
    let separator = find_separator(&mut text, &SEPARATORS[..4])?;
    let (mut words, mut is_first) = (Vec::new(), true);
    text.each_row(separator, reading, &mut |row, reading| {
        let word = row.filled().next().unwrap_or_default();
        let may_be_header = std::mem::take(&mut is_first) && word.eq_ignore_ascii_case("word");
        if !(may_be_header && reading.switch("header", "The first row is a header", true)) {
            // The apostrophe kept a spreadsheet from running it as a formula.
            let guarded = word.strip_prefix('\'').filter(|it| it.starts_with(['=', '+', '-', '@']));
            words.push(guarded.unwrap_or(word).to_owned());
        }
        ReadError::unless_within(words.len(), limits::SELECTED_WORDS, "words")
    })?;
    if words.is_empty() { Err(ReadError::Empty) } else { Ok(words) }
}

//! Cutting text into rows and cells, and finding the separator that does it best.
//!
//! The `csv` library reads quoted cells. A quote that opens no well-formed cell is an ordinary
//! character, as a review may well start with a quotation. The library's own loop over records
//! would drop that quote, or take the rest of the file as one cell.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::TableText;
use super::number::is_number;
use crate::input::ReadError;

/// Stands for any run of spaces and tabs.
pub(crate) const SPACES: char = ' ';
/// In order of preference: `0,5;1,5` is two numbers, not three.
pub(crate) const SEPARATORS: [char; 5] = ['\t', ';', '|', ',', SPACES];
pub(super) const SAMPLE: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct Row<'a> {
    /// Where it starts, from 1.
    pub line: usize,
    /// Trimmed.
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    pub fn into_owned(self) -> Row<'static> {
        let cells = self.cells.into_iter().map(|cell| cell.into_owned().into());
        Row { line: self.line, cells: cells.collect() }
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    /// Its length without the empty cells at its end.
    pub fn reach(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn is_comment(&self) -> bool {
        self.cells[0].starts_with('#')
    }

    /// A blank row, a Markdown fence, or the rule under a Markdown table's header.
    fn is_decoration(&self) -> bool {
        let is_rule = |cell: &str| cell.len() > 2 && cell.trim_matches(['-', ':']).is_empty();
        self.filled().all(|cell| is_rule(cell) || (cell.starts_with("```") && cell.len() < 12))
    }
}

/// The rows that say something. A row is cut short just past the limit on columns.
pub(super) struct Rows<'a> {
    pub rest: &'a str,
    /// The number of the first line of `rest`.
    pub line: usize,
    /// An ASCII character.
    separator: char,
    ends_file: bool,
    /// Whether a quote is still open at the end of the text.
    unclosed: bool,
    /// The length of the row before, which the next is likely to have too.
    width: usize,
    /// Made at the first quote.
    csv: Option<Reader>,
}

impl<'a> Rows<'a> {
    /// `text` is whole lines. Unless it `ends_file`, the rows stop before one that may go on.
    pub fn new(text: &'a str, line: usize, separator: char, ends_file: bool) -> Self {
        Self { rest: text, line, separator, ends_file, unclosed: false, width: 0, csv: None }
    }

    fn ends_cell(&self, letter: char) -> bool {
        letter == self.separator || letter == '\n' || (self.separator == SPACES && letter == '\t')
    }

    fn skip_padding(&self, text: &'a str) -> &'a str {
        text.trim_start_matches(|letter| {
            letter == ' ' || (letter == '\t' && self.separator != '\t')
        })
    }

    /// The quoted cell that the text starts with, and what follows it.
    fn quoted_cell(&mut self) -> Option<(String, &'a str)> {
        self.rest.strip_prefix('"')?;
        let (separator, line_end) = (self.separator as u8, Terminator::Any(b'\n'));
        let make = || ReaderBuilder::new().delimiter(separator).terminator(line_end).build();
        let csv = self.csv.get_or_insert_with(make);
        csv.reset();
        // The added line end closes the cell, unless its quote is still open.
        let (mut cell, mut length, mut part) = (Vec::new(), 0, [0; 256]);
        loop {
            let input = match self.rest.as_bytes().get(length..) {
                Some([]) => b"\n",
                Some(input) => input,
                None => {
                    self.unclosed = true;
                    return None;
                }
            };
            let (result, read, written) = csv.read_field(input, &mut part);
            cell.extend(&part[..written]);
            length += read;
            if matches!(result, ReadFieldResult::Field { .. }) {
                break;
            }
        }
        let (cell, (typed, after)) =
            (String::from_utf8(cell).ok()?, self.rest.split_at(length - 1));
        let quotes = |text: &str| text.matches('"').count();
        let is_well_formed = trim(typed).ends_with('"') && quotes(typed) == 2 + 2 * quotes(&cell);
        // Most tab-separated files do not quote, so two stray quotes must not swallow the rows between.
        let swallows = self.separator == '\t' && cell.contains('\n') && cell.contains('\t');
        (is_well_formed && !swallows).then_some((cell, after))
    }

    fn cell(&mut self) -> Cow<'a, str> {
        self.rest = self.skip_padding(self.rest);
        let Some((cell, after)) = self.quoted_cell() else {
            let end = self.rest.bytes().position(|byte| self.ends_cell(byte.into()));
            let (cell, after) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = after;
            return trim(cell).into();
        };
        self.rest = after;
        self.line += cell.matches('\n').count();
        trim(&cell).to_owned().into()
    }

    fn row(&mut self) -> Row<'a> {
        let mut row = Row { line: self.line, cells: Vec::with_capacity(self.width) };
        loop {
            let cell = self.cell();
            if row.cells.len() <= crate::limits::TABLE_COLUMNS {
                row.cells.push(cell);
            }
            if self.separator == SPACES && self.skip_padding(self.rest).starts_with('\n') {
                self.rest = self.skip_padding(self.rest);
            }
            let mut letters = self.rest.chars();
            let ending = letters.next();
            self.rest = letters.as_str();
            if matches!(ending, None | Some('\n')) {
                self.line += 1;
                self.width = row.cells.len();
                return row;
            }
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        while !self.rest.is_empty() {
            let start = (self.rest, self.line);
            let row = self.row();
            if self.unclosed && !self.ends_file {
                (self.rest, self.line) = start;
                break;
            }
            if !row.is_decoration() {
                return Some(row);
            }
        }
        None
    }
}

/// The cells of one line.
pub(crate) fn cells(line: &str, separator: char) -> Vec<Cow<'_, str>> {
    Rows::new(line, 1, separator, true).row().cells
}

/// Exports of fixed-width fields pad them with zero bytes.
fn trim(cell: &str) -> &str {
    cell.trim_matches(|letter: char| letter.is_whitespace() || letter == '\0')
}

/// The commonest length of the rows that have several cells. A tie goes to the earlier row.
pub(crate) fn usual_width(rows: &[Row]) -> Option<usize> {
    let rows = &rows[..rows.len().min(SAMPLE)];
    let widths = || {
        rows.iter()
            .filter(|row| !row.is_comment() || rows.iter().all(Row::is_comment))
            .map(|row| row.cells.len())
    };
    let widths: Vec<_> = widths().filter(|&width| width > 1).collect();
    widths
        .iter()
        .rev()
        .copied()
        .max_by_key(|width| widths.iter().filter(|&other| other == width).count())
}

/// Whether a cell shows that it was cut at the wrong places: spaces also cut `0.5, 1.5`, and commas
/// `0,5 1,5`.
fn is_badly_cut(cell: &str, separator: char) -> bool {
    let is_two_numbers = || {
        !is_number(cell) && cell.split_whitespace().take(2).filter(|it| is_number(it)).count() == 2
    };
    match separator {
        '\t' => false,
        SPACES => cell.ends_with(SEPARATORS),
        _ => cell.contains('\t') || (separator == ',' && is_two_numbers()),
    }
}

/// The separator that gives the most rows of one length, with the most numbers in them.
pub(crate) fn find_separator(text: &mut TableText, candidates: &[char]) -> Result<char, ReadError> {
    if let Some(declared) = text.declared_separator {
        return Ok(declared);
    }
    let mut best = (0.0, candidates[0]);
    for &separator in candidates {
        let rows = text.sample(separator, SAMPLE)?;
        let width = usual_width(&rows).unwrap_or(0);
        let is_badly_cut = |cell| is_badly_cut(cell, separator);
        let fitting =
            rows.iter().filter(|row| row.cells.len() == width && !row.filled().any(is_badly_cut));
        let numbers = |row: &Row| row.filled().filter(|cell| is_number(cell)).count() as f32;
        let score: f32 = fitting.map(|row| 1.0 + numbers(row) / row.filled().count() as f32).sum();
        // A later separator must do clearly better.
        if score > 1.2 * best.0 {
            best = (score, separator);
        }
    }
    Ok(best.1)
}

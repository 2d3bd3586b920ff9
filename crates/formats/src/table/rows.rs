//! Cutting text into rows and cells, and finding the separator that does it best.
//!
//! Quotes follow RFC 4180, except that one which opens no well-formed cell is an ordinary
//! character: a review may well start with a quotation.

use std::borrow::Cow;

use super::number::is_number;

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
pub(crate) struct Rows<'a> {
    rest: &'a str,
    separator: char,
    line: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: char) -> Self {
        match declared_separator(text) {
            Some(_) => {
                Self { rest: text.split_once('\n').unwrap_or_default().1, separator, line: 2 }
            }
            None => Self { rest: text, separator, line: 1 },
        }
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
    fn quoted_cell(&self) -> Option<(&'a str, &'a str)> {
        let inside = self.rest.strip_prefix('"')?;
        let mut end = inside.find('"')?;
        while inside[end + 1..].starts_with('"') {
            end += 2 + inside[end + 2..].find('"')?;
        }
        let (cell, after) = (&inside[..end], &inside[end + 1..]);
        let after = if self.separator == SPACES { after } else { self.skip_padding(after) };
        // Most tab-separated files do not quote, so two stray quotes must not swallow the rows between.
        let swallows = self.separator == '\t' && cell.contains('\n') && cell.contains('\t');
        let closes = after.chars().next().is_none_or(|letter| self.ends_cell(letter));
        (closes && !swallows).then_some((cell, after))
    }

    fn cell(&mut self) -> Cow<'a, str> {
        self.rest = self.skip_padding(self.rest);
        let Some((cell, after)) = self.quoted_cell() else {
            let end = self.rest.find(|letter| self.ends_cell(letter)).unwrap_or(self.rest.len());
            let (cell, after) = self.rest.split_at(end);
            self.rest = after;
            return cell.trim().into();
        };
        self.rest = after;
        self.line += cell.bytes().filter(|&byte| byte == b'\n').count();
        if cell.contains('"') {
            cell.trim().replace("\"\"", "\"").into()
        } else {
            cell.trim().into()
        }
    }

    fn row(&mut self) -> Row<'a> {
        let mut row = Row { line: self.line, cells: Vec::new() };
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
                row.cells.shrink_to_fit();
                return row;
            }
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        while !self.rest.is_empty() {
            let row = self.row();
            if !row.is_decoration() {
                return Some(row);
            }
        }
        None
    }
}

/// Excel reads a first line such as `sep=;`, so some programs write one.
fn declared_separator(text: &str) -> Option<char> {
    let mut letters = text.trim_start_matches('"').strip_prefix("sep=")?.chars();
    letters.next().filter(|_| matches!(letters.next(), Some('\n' | '"')))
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
fn is_crumb(cell: &str, separator: char) -> bool {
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
pub(crate) fn find_separator(text: &str, candidates: &[char]) -> char {
    let mut best = (0.0, candidates[0]);
    for &separator in candidates {
        let rows: Vec<_> = Rows::new(text, separator).take(SAMPLE).collect();
        let width = usual_width(&rows).unwrap_or(0);
        let is_crumb = |cell| is_crumb(cell, separator);
        let fitting =
            rows.iter().filter(|row| row.cells.len() == width && !row.filled().any(is_crumb));
        let numbers = |row: &Row| row.filled().filter(|cell| is_number(cell)).count() as f32;
        let score: f32 = fitting.map(|row| 1.0 + numbers(row) / row.filled().count() as f32).sum();
        // A later separator must do clearly better.
        if score > 1.2 * best.0 {
            best = (score, separator);
        }
    }
    declared_separator(text).unwrap_or(best.1)
}

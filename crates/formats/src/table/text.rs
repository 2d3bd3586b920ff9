//! A window on a table's text. Its start can be cut into rows as often as guessing needs; then it
//! slides over the file once.

use super::rows::{Row, Rows};
use crate::input::{File, Lines, ReadError, ReadLog};
use crate::limits;

/// The window's usual size, in bytes. It grows only for a sample or a row that does not fit.
const WINDOW: usize = 1 << 18;

pub(crate) struct TableText<'a> {
    lines: Lines<'a>,
    /// Whole lines, each ended by `\n`.
    window: String,
    /// The number of the window's first line.
    line: usize,
    ended: bool,
    pub(super) declared_separator: Option<char>,
}

impl<'a> TableText<'a> {
    pub fn open(file: &File<'a>, wanted: &'static str, log: &ReadLog) -> Result<Self, ReadError> {
        Self::new(Lines::open(file, wanted, limits::TABLE_BYTES, log)?)
    }

    pub fn new(lines: Lines<'a>) -> Result<Self, ReadError> {
        let mut text =
            Self { lines, window: String::new(), line: 1, ended: false, declared_separator: None };
        while !text.ended && text.window.trim().is_empty() {
            text.widen()?;
        }
        text.declared_separator = declared_separator(&text.window);
        if let Some(end) = text.declared_separator.and(text.window.find('\n')) {
            text.window.drain(..=end);
            text.line += 1;
        }
        Ok(text)
    }

    /// The file's first lines.
    pub fn start(&self) -> &str {
        &self.window
    }

    /// Doubling keeps the work linear, however often a row must be cut afresh.
    fn widen(&mut self) -> Result<(), ReadError> {
        let size = WINDOW.max(2 * self.window.len());
        while !self.ended && self.window.len() < size {
            match self.lines.next()? {
                Some((_, line)) => self.window.extend([line, "\n"]),
                None => self.ended = true,
            }
        }
        Ok(())
    }

    fn rows(&self, separator: char) -> Rows<'_> {
        Rows::new(&self.window, self.line, separator, self.ended)
    }

    /// The first `count` rows, or all that there are.
    pub fn sample(
        &mut self,
        separator: char,
        count: usize,
    ) -> Result<Vec<Row<'static>>, ReadError> {
        while !self.ended && self.rows(separator).take(count).count() < count {
            self.widen()?;
        }
        Ok(self.rows(separator).take(count).map(Row::into_owned).collect())
    }

    pub fn each_row(
        mut self,
        separator: char,
        log: &mut ReadLog,
        visit: &mut dyn FnMut(Row, &mut ReadLog) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        loop {
            let mut rows = self.rows(separator);
            for row in &mut rows {
                ReadError::unless_within(row.cells.len(), limits::TABLE_COLUMNS, "columns")?;
                visit(row, log)?;
            }
            if self.ended {
                self.lines.finish(log);
                return Ok(());
            }
            let (left, line) = (rows.rest.len(), rows.line);
            self.window.drain(..self.window.len() - left);
            self.line = line;
            self.widen()?;
        }
    }

    /// For a file that turns out not to be a table. `visit` is given each line's number too.
    pub fn each_line(
        mut self,
        log: &mut ReadLog,
        visit: &mut dyn FnMut(usize, &str) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        (self.line..).zip(self.window.lines()).try_for_each(|(line, text)| visit(line, text))?;
        while let Some((line, text)) = self.lines.next()? {
            visit(line, text)?;
        }
        self.lines.finish(log);
        Ok(())
    }
}

/// Excel reads a first line such as `sep=;`, so some programs write one.
fn declared_separator(text: &str) -> Option<char> {
    let mut letters = text.trim_start_matches('"').strip_prefix("sep=")?.chars();
    letters.next().filter(|mark| mark.is_ascii() && matches!(letters.next(), Some('\n' | '"')))
}

//! The one pass over all of a table's rows.

use super::number::{is_missing, is_number};
use super::rows::Row;
use super::{Table, Text};
use crate::input::{Occurrences, ReadError, Reading};
use crate::limits;

/// Hears a row that has a cell for each of the table's names.
type Visitor<'a> = dyn FnMut(&Row, &mut Reading) -> Result<(), ReadError> + 'a;

/// What a spreadsheet, or its user, writes beside a row of sums.
const TOTALS: [&str; 9] =
    ["total", "totals", "grand total", "sum", "summe", "gesamt", "somme", "totale", "totaal"];

pub(crate) fn names_a_total(cell: &str) -> bool {
    TOTALS.iter().any(|name| name.eq_ignore_ascii_case(cell.trim_end_matches(':')))
}

pub(super) fn is_total(row: &Row) -> bool {
    row.filled().next().is_some_and(names_a_total) && row.filled().skip(1).all(is_number)
}

impl Table {
    /// Visits each row of data that has a value in all of `columns`. A row that lacks one is an
    /// error, unless the student would skip it.
    pub fn each_row(
        &self,
        text: Text,
        columns: &[usize],
        reading: &mut Reading,
        visit: &mut Visitor,
    ) -> Result<(), ReadError> {
        let required = columns.iter().map(|&column| (column, self.is_numeric(column))).collect();
        let (comments, headers, strays, gaps) = Default::default();
        let mut pass =
            Pass { table: self, required, visit, rows: 0, comments, headers, strays, gaps };
        // Only the last row can be a total, so one that looks like it waits for the next.
        let mut total = None;
        text.each_row(self.separator, reading, &mut |row, reading| {
            if row.line < self.first_line {
                return Ok(());
            }
            total.take().map_or(Ok(()), |total| pass.take(total, reading))?;
            if pass.rows > 0 && is_total(&row) {
                total = Some(row.into_owned());
                return Ok(());
            }
            pass.take(row, reading)
        })?;
        match total {
            Some(total) if reading.skips_total(format_args!("line {}", total.line)) => {}
            Some(row) => pass.take(row, reading)?,
            None => {}
        }
        pass.finish(reading)
    }
}

struct Pass<'a, 'v> {
    table: &'a Table,
    /// Columns, and whether each is one of numbers.
    required: Vec<(usize, bool)>,
    visit: &'a mut Visitor<'v>,
    rows: usize,
    comments: Occurrences,
    headers: Occurrences,
    strays: Occurrences,
    gaps: Occurrences,
}

impl Pass<'_, '_> {
    fn take(&mut self, mut row: Row, reading: &mut Reading) -> Result<(), ReadError> {
        let Table { grid, header, names, .. } = self.table;
        if grid.is_comment(&row) {
            self.comments.note_line(row.line);
            return Ok(());
        }
        if grid.trim(&mut row)? {
            self.strays.note_line(row.line);
        }
        // Files joined end to end repeat it.
        if header.as_ref().is_some_and(|header| header.cells == row.cells) {
            self.headers.note_line(row.line);
            return Ok(());
        }
        // In a column of words only an empty cell is missing: `NA` may be North America.
        let lacks = |&&(column, numeric): &&(usize, bool)| {
            row.cells[column].is_empty() || (numeric && is_missing(&row.cells[column]))
        };
        if let Some(&(column, _)) = self.required.iter().find(lacks) {
            if reading.switch("skip", "Skip incomplete rows", false) {
                self.gaps.note_line(row.line);
                return Ok(());
            }
            let cause = "the value is missing. Fill it in, or turn on “Skip incomplete rows”";
            let (line, column) = (row.line, names[column].clone());
            return Err(ReadError::Cell { line, column, cause: cause.into() });
        }
        self.rows += 1;
        ReadError::unless_within(self.rows * self.required.len(), limits::TABLE_CELLS, "cells")?;
        (self.visit)(&row, reading)
    }

    fn finish(self, reading: &mut Reading) -> Result<(), ReadError> {
        self.comments.report(reading, "Skipped", "comment", "");
        self.headers.report(reading, "Skipped", "repeated header", "");
        let why = ", being in a column that is empty in the first rows";
        self.strays.report(reading, "Left out a cell of", "row", why);
        self.gaps.report(reading, "Skipped", "incomplete row", "");
        if self.rows == 0 { Err(ReadError::Layout("No row is complete".into())) } else { Ok(()) }
    }
}

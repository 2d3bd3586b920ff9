//! The one pass over all of a table's rows.

use super::number::{is_missing, is_number};
use super::rows::Row;
use super::{Table, TableText};
use crate::input::{Occurrences, ReadError, ReadLog, column_called, counted};
use crate::preview::{LeftOut, Role};

/// Takes a row that has a cell for each of the table's names.
type Visitor<'a> = dyn FnMut(&Row, &mut ReadLog) -> Result<(), ReadError> + 'a;

type GapTest = fn(&str) -> bool;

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
    /// Visits each row of data that has a value in all of `columns`. A row that lacks one is
    /// skipped, unless the student wants an error.
    pub fn each_row(
        &self,
        text: TableText,
        columns: &[usize],
        log: &mut ReadLog,
        visit: &mut Visitor,
    ) -> Result<(), ReadError> {
        let required = columns.iter().map(|&column| (column, self.gap_test(column, log))).collect();
        let (comments, headers, strays, gaps) = Default::default();
        let mut pass =
            Pass { table: self, required, visit, rows: 0, comments, headers, strays, gaps };
        // Only the last row can be a total, so one that looks like it waits for the next.
        let mut total = None;
        text.each_row(self.separator, log, &mut |row, log| {
            if row.line < self.first_line {
                return Ok(());
            }
            total.take().map_or(Ok(()), |total| pass.take(total, log))?;
            if pass.rows > 0 && is_total(&row) {
                total = Some(row.into_owned());
                return Ok(());
            }
            pass.take(row, log)
        })?;
        match total {
            Some(total) if log.skips_total(format_args!("line {}", total.line)) => {
                log.table.leave_out(LeftOut::Total, 1);
            }
            Some(row) => pass.take(row, log)?,
            None => {}
        }
        pass.finish(log)
    }

    /// How to tell that a cell of this column has no value.
    fn gap_test(&self, column: usize, log: &ReadLog) -> GapTest {
        let is_class = matches!(log.table.columns[column].role, Role::Label | Role::Category);
        // Among `EU` and `AF`, `NA` is North America.
        let is_code =
            |cell: &str| cell.len() == 2 && cell.bytes().all(|it| it.is_ascii_uppercase());
        let has_codes = self.column(column).any(|cell| is_code(cell) && cell != "NA");
        if self.is_numeric(column) {
            is_missing
        } else if is_class && !has_codes && log.given("skip") != Some(0) {
            |cell| is_missing(cell) && cell != "-"
        } else {
            // `null` is a word too.
            str::is_empty
        }
    }
}

struct Pass<'a, 'v> {
    table: &'a Table,
    required: Vec<(usize, GapTest)>,
    visit: &'a mut Visitor<'v>,
    rows: usize,
    comments: Occurrences,
    headers: Occurrences,
    strays: Occurrences,
    gaps: Occurrences,
}

impl Pass<'_, '_> {
    fn take(&mut self, mut row: Row, log: &mut ReadLog) -> Result<(), ReadError> {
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
        let lacks = |(column, is_gap): &&(usize, GapTest)| is_gap(&row.cells[*column]);
        if let Some(&(column, _)) = self.required.iter().find(lacks) {
            if log.switch("skip", "Skip incomplete rows", true) {
                log.table.columns[column].gaps += 1;
                self.gaps.note_line(row.line);
                return Ok(());
            }
            let cause = "the value is missing. Fill it in, or turn on “Skip incomplete rows”";
            let (line, column) = (row.line, names[column].clone());
            return Err(ReadError::Cell { line, column, cause: cause.into() });
        }
        self.rows += 1;
        ReadError::unless_within(self.rows * self.required.len(), self.table.most_cells, "cells")?;
        (self.visit)(&row, log)
    }

    fn finish(self, log: &mut ReadLog) -> Result<(), ReadError> {
        self.comments.report(log, "Skipped", "comment", "");
        self.headers.report(log, "Skipped", "repeated header", "");
        match self.table.grid.joins_spare_cells {
            true => self.strays.report(log, "Joined the text of", "row", " that commas had cut up"),
            false => self.strays.report(log, "Left out a cell of", "row", ", beside the table"),
        }
        self.gaps.report(log, "Skipped", "incomplete row", "");
        log.table.leave_out(LeftOut::Comment, self.comments.count());
        log.table.leave_out(LeftOut::RepeatedHeader, self.headers.count());
        log.table.leave_out(LeftOut::Incomplete, self.gaps.count());
        log.table.rows_used = self.rows;
        let emptiest = log.table.columns.iter().max_by_key(|column| column.gaps);
        match emptiest.filter(|column| column.gaps > 0) {
            _ if self.rows > 0 => Ok(()),
            Some(column) => Err(ReadError::Layout(format!(
                "No row is complete: {} has no value in {}",
                column_called(&column.name),
                counted(column.gaps, "row")
            ))),
            None => Err(ReadError::Layout("It has no rows of data".into())),
        }
    }
}

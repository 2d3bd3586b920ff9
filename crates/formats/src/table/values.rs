//! What is kept of a column as its rows go by.

use std::collections::BTreeMap;

use super::Table;
use super::number::{DecimalMark, MARK_SAMPLE, is_number};
use super::rows::{Row, SAMPLE};
use crate::classes::{Classes, merge_lookalikes, warn_of_twins};
use crate::input::{ReadError, ReadLog, column_called, quoted};
use crate::limits;

/// A column of numbers.
pub(crate) struct Numbers<'a> {
    table: &'a Table,
    column: usize,
    values: Vec<f32>,
    mark: Option<DecimalMark>,
    /// What is taken from every value, if they are too large for `f32` to keep them apart.
    origin: Option<f64>,
    /// Cells with a point or a comma wait here, with their row and line, until the mark is known.
    waiting: Vec<(usize, usize, String)>,
}

impl<'a> Numbers<'a> {
    pub fn new(table: &'a Table, column: usize) -> Self {
        let mark = DecimalMark::proved_by(table.column(column));
        Self { table, column, values: Vec::new(), mark, origin: None, waiting: Vec::new() }
    }

    /// An `f32` has seven digits, so the timestamps 1700000000 to 1700000059 would be one number.
    /// Such a column is counted from its smallest value, and the name that this gives says so.
    pub fn keeping_differences(
        table: &'a Table,
        column: usize,
        log: &mut ReadLog,
    ) -> (String, Self) {
        let (mut name, mut numbers) = (table.names[column].clone(), Self::new(table, column));
        let mark = numbers.mark.unwrap_or(DecimalMark::Point);
        let values = table.column(column).filter_map(|cell| mark.parse_as::<f64>(cell));
        let values: Vec<_> = values.filter(|&value| (value as f32).is_finite()).collect();
        let low = values.iter().copied().fold(f64::INFINITY, f64::min);
        let spread = values.iter().map(|value| value - low).fold(0.0, f64::max);
        let is_blurred = |&value: &f64| (f64::from(value as f32) - value).abs() > spread / 2000.0;
        if spread > 0.0 && low.abs() > spread && values.iter().any(is_blurred) {
            log.warn(format!(
                "The values in {} differ only in their last digits, so they are counted from {low}.",
                column_called(&name)
            ));
            name += &format!(" {} {}", if low < 0.0 { '+' } else { '−' }, low.abs());
            numbers.origin = Some(low);
        }
        (name, numbers)
    }

    pub fn push(&mut self, line: usize, cell: &str, log: &mut ReadLog) -> Result<(), ReadError> {
        if self.mark.is_some() || !cell.contains(['.', ',']) {
            self.values.push(self.parse(line, cell)?);
            return Ok(());
        }
        self.waiting.push((self.values.len(), line, cell.into()));
        self.values.push(0.0);
        if self.waiting.len() == MARK_SAMPLE { self.settle(log) } else { Ok(()) }
    }

    pub fn finish(mut self, log: &mut ReadLog) -> Result<Vec<f32>, ReadError> {
        self.settle(log)?;
        Ok(self.values)
    }

    fn parse(&self, line: usize, cell: &str) -> Result<f32, ReadError> {
        let mark = self.mark.unwrap_or(DecimalMark::Point);
        let value = match self.origin {
            Some(origin) => mark.parse_as(cell).map(|value: f64| (value - origin) as f32),
            None => mark.parse_as(cell),
        };
        value.filter(|value| value.is_finite()).ok_or_else(|| {
            let cause = match cell.parse::<f32>() {
                _ if is_number(cell) => "has another decimal mark than the rest",
                Ok(_) => "is infinite, or too large to compute with",
                Err(_) => "is not a number",
            };
            let column = self.table.names[self.column].clone();
            ReadError::Cell { line, column, cause: format!("{} {cause}", quoted(cell)) }
        })
    }

    fn settle(&mut self, log: &mut ReadLog) -> Result<(), ReadError> {
        self.mark = Some(self.decimal_mark(log));
        for (row, line, cell) in std::mem::take(&mut self.waiting) {
            self.values[row] = self.parse(line, &cell)?;
        }
        Ok(())
    }

    /// `1,234` is either. The column decides, or else the table, or else the student.
    fn decimal_mark(&self, log: &mut ReadLog) -> DecimalMark {
        let Table { rows, names, separator, .. } = self.table;
        let mut cells = self.waiting.iter().map(|(.., cell)| cell.as_str());
        if let Some(mark) = DecimalMark::proved_by(cells.clone()) {
            return mark;
        }
        let Some(unclear) = cells.find(|cell| is_number(cell)) else { return DecimalMark::Point };
        if let Some(mark) = DecimalMark::proved_by(rows.iter().take(SAMPLE).flat_map(Row::filled)) {
            return mark;
        }
        let has_comma = unclear.contains(',');
        if !has_comma && *separator != ';' {
            return DecimalMark::Point;
        }
        let likely = has_comma && *separator != ',';
        let comma = log.switch("comma", "Commas are decimal marks", likely);
        let mark = if comma { DecimalMark::Comma } else { DecimalMark::Point };
        if let Some(value) = mark.parse(unclear) {
            let (name, unclear) = (column_called(&names[self.column]), quoted(unclear));
            log.warn(format!(
                "In {name}, {unclear} could mean two things. It was read as {value}."
            ));
        }
        mark
    }
}

/// A column of labels, as typed: only all of it shows whether they are classes or amounts.
#[derive(Default)]
pub(crate) struct LabelCells {
    text: String,
    /// Each cell's line, and its length in `text`.
    cells: Vec<[u32; 2]>,
}

impl LabelCells {
    pub fn push(&mut self, line: usize, cell: &str) {
        self.text += cell;
        self.cells.push([line as u32, cell.len() as u32]);
    }

    fn each(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().scan(self.text.as_str(), |rest, &[line, length]| {
            let cell;
            (cell, *rest) = rest.split_at(length as usize);
            Some((line as usize, cell))
        })
    }

    pub fn numbers(&self, mut into: Numbers, log: &mut ReadLog) -> Result<Vec<f32>, ReadError> {
        self.each().try_for_each(|(line, cell)| into.push(line, cell, log))?;
        into.finish(log)
    }

    /// `column` is the name that an error gives.
    pub fn classes(&self, column: &str, log: &mut ReadLog) -> Result<Classes, ReadError> {
        let too_many = || {
            let (name, most) = (column_called(column), limits::CLASSES);
            let cause = format!("There are more than {most} different labels in {name}");
            Err(ReadError::Layout(format!("{cause}. Choose another column")))
        };
        let mut counts = BTreeMap::new();
        for (_, cell) in self.each() {
            *counts.entry(cell).or_insert(0) += 1;
            // A class may be spelled in several ways.
            if counts.len() > 4 * limits::CLASSES {
                return too_many();
            }
        }
        // Numbers are named by value, so that `1`, `+1` and `1.0` are one class.
        let mark = DecimalMark::proved_by(counts.keys().copied()).unwrap_or(DecimalMark::Point);
        let all_numbers = counts.keys().all(|cell| mark.parse(cell).is_some());
        let value = |cell| mark.parse(cell).filter(|_| all_numbers).map(|value| value + 0.0);
        let spellings = merge_lookalikes(&counts, log);
        let name = |cell| match value(cell).filter(|value| value.abs() < 1e7) {
            Some(value) => value.to_string(),
            None => spellings[cell].to_owned(),
        };
        let mut cells: Vec<_> =
            counts.keys().map(|&cell| (value(cell), name(cell), cell)).collect();
        cells.sort_by(|a, b| a.partial_cmp(b).expect("the values are finite"));
        let (mut names, mut ids) = (Vec::new(), BTreeMap::new());
        for (_, name, cell) in cells {
            if names.last() != Some(&name) {
                names.push(name);
            }
            ids.insert(cell, names.len() as u32 - 1);
        }
        if names.len() > limits::CLASSES {
            return too_many();
        }
        warn_of_twins(&names, "classes", log);
        Ok(Classes { names, of_rows: self.each().map(|(_, cell)| ids[cell]).collect() })
    }
}

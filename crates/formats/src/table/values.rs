//! What is kept of a column as its rows go by.

use std::collections::BTreeMap;

use super::Table;
use super::number::{Mark, VOTERS, is_number};
use super::rows::{Row, SAMPLE};
use crate::classes::{Classes, warn_of_twins};
use crate::input::{ReadError, Reading, column_called, quoted};
use crate::limits;

/// A column of numbers.
pub(crate) struct Numbers<'a> {
    table: &'a Table,
    column: usize,
    values: Vec<f32>,
    mark: Option<Mark>,
    /// Cells with a point or a comma wait here, with their row and line, until the mark is known.
    waiting: Vec<(usize, usize, String)>,
}

impl<'a> Numbers<'a> {
    pub fn new(table: &'a Table, column: usize) -> Self {
        let mark = Mark::proved_by(table.column(column));
        Self { table, column, values: Vec::new(), mark, waiting: Vec::new() }
    }

    pub fn push(
        &mut self,
        line: usize,
        cell: &str,
        reading: &mut Reading,
    ) -> Result<(), ReadError> {
        if self.mark.is_some() || !cell.contains(['.', ',']) {
            self.values.push(self.parse(line, cell)?);
            return Ok(());
        }
        self.waiting.push((self.values.len(), line, cell.into()));
        self.values.push(0.0);
        if self.waiting.len() == VOTERS { self.settle(reading) } else { Ok(()) }
    }

    pub fn finish(mut self, reading: &mut Reading) -> Result<Vec<f32>, ReadError> {
        self.settle(reading)?;
        Ok(self.values)
    }

    fn parse(&self, line: usize, cell: &str) -> Result<f32, ReadError> {
        self.mark.unwrap_or(Mark::Point).parse(cell).ok_or_else(|| {
            let cause = match cell.parse::<f32>() {
                _ if is_number(cell) => "has another decimal mark than the rest",
                Ok(_) => "is infinite, or too large to compute with",
                Err(_) => "is not a number",
            };
            let column = self.table.names[self.column].clone();
            ReadError::Cell { line, column, cause: format!("{} {cause}", quoted(cell)) }
        })
    }

    fn settle(&mut self, reading: &mut Reading) -> Result<(), ReadError> {
        self.mark = Some(self.decimal_mark(reading));
        for (row, line, cell) in std::mem::take(&mut self.waiting) {
            self.values[row] = self.parse(line, &cell)?;
        }
        Ok(())
    }

    /// `1,234` is either. The column decides, or else the table, or else the student.
    fn decimal_mark(&self, reading: &mut Reading) -> Mark {
        let Table { rows, names, separator, .. } = self.table;
        let mut cells = self.waiting.iter().map(|(.., cell)| cell.as_str());
        if let Some(mark) = Mark::proved_by(cells.clone()) {
            return mark;
        }
        let Some(unclear) = cells.find(|cell| is_number(cell)) else { return Mark::Point };
        if let Some(mark) = Mark::proved_by(rows.iter().take(SAMPLE).flat_map(Row::filled)) {
            return mark;
        }
        let has_comma = unclear.contains(',');
        if !has_comma && *separator != ';' {
            return Mark::Point;
        }
        let likely = has_comma && *separator != ',';
        let comma = reading.switch("comma", "Commas are decimal marks", likely);
        let mark = if comma { Mark::Comma } else { Mark::Point };
        if let Some(value) = mark.parse(unclear) {
            let (name, unclear) = (column_called(&names[self.column]), quoted(unclear));
            reading.warn(format!(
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

    pub fn numbers(&self, mut into: Numbers, reading: &mut Reading) -> Result<Vec<f32>, ReadError> {
        self.each().try_for_each(|(line, cell)| into.push(line, cell, reading))?;
        into.finish(reading)
    }

    /// `column` is the name that an error gives.
    pub fn classes(&self, column: &str, reading: &mut Reading) -> Result<Classes, ReadError> {
        let mut ids = BTreeMap::new();
        for (_, cell) in self.each() {
            ids.insert(cell, 0);
            if ids.len() > limits::CLASSES {
                let (name, most) = (column_called(column), limits::CLASSES);
                return Err(ReadError::Layout(format!(
                    "There are more than {most} different labels in {name}. Choose another column"
                )));
            }
        }
        // Numbers are named by value, so that `1`, `+1` and `1.0` are one class.
        let mark = Mark::proved_by(ids.keys().copied()).unwrap_or(Mark::Point);
        let all_numbers = ids.keys().all(|cell| mark.parse(cell).is_some());
        let value = |cell| mark.parse(cell).filter(|_| all_numbers).map(|value| value + 0.0);
        let mut cells: Vec<&str> = Vec::new();
        for &cell in ids.keys() {
            cells.insert(cells.partition_point(|&other| value(other) <= value(cell)), cell);
        }
        let mut names: Vec<String> = Vec::new();
        for cell in cells {
            let name = value(cell)
                .filter(|value| value.abs() < 1e7)
                .map_or(cell.into(), |value| value.to_string());
            if names.last() != Some(&name) {
                names.push(name);
            }
            ids.insert(cell, names.len() as u32 - 1);
        }
        warn_of_twins(&names, "classes", reading);
        Ok(Classes { names, of_rows: self.each().map(|(_, cell)| ids[cell]).collect() })
    }
}

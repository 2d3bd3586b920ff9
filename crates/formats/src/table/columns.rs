//! Choosing a table's columns, and reading them as numbers or classes.

use std::collections::{BTreeMap, BTreeSet};

use super::Table;
use super::number::{Mark, is_missing, is_number};
use super::rows::SAMPLE;
use crate::classes::{Classes, warn_of_twins};
use crate::input::{Occurrences, ReadError, Reading, column_called, quoted};
use crate::limits;

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

impl Table<'_> {
    /// The column with the earliest of these names that the header has.
    pub fn named(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|&name| self.names.iter().position(|own| is_among(own, &[name])))
    }

    pub fn first_row_has(&self, names: &[&str]) -> bool {
        self.rows[0].filled().any(|cell| is_among(cell, names))
    }

    /// How many different values a column starts with.
    pub fn variety(&self, column: usize) -> usize {
        self.column(column).take(SAMPLE).collect::<BTreeSet<_>>().len()
    }

    /// Whether a column only numbers the rows, as pandas, R and databases do.
    pub fn is_index(&self, column: usize) -> bool {
        let name = &self.names[column];
        let counts_from =
            |first: usize| self.column(column).zip(first..).all(|(cell, n)| cell.parse() == Ok(n));
        let unnamed = column == 0 && name == "column 1";
        is_among(name, &["id", "index", "#", "unnamed: 0"])
            || (unnamed
                && (self.has_header || (self.rows.len() > 3 && (counts_from(0) || counts_from(1)))))
    }

    pub fn choose(&self, reading: &mut Reading, key: &str, label: &str, likeliest: usize) -> usize {
        reading.choose(key, label, self.names.clone(), likeliest)
    }

    /// Refuses rows that lack a value in one of these columns, unless the student would skip them.
    /// In a column of words only an empty cell is missing: `NA` may be North America.
    pub fn require(&mut self, columns: &[usize], reading: &mut Reading) -> Result<(), ReadError> {
        let columns: Vec<_> =
            columns.iter().map(|&column| (column, self.is_numeric(column))).collect();
        let gap = |row: &super::Row| {
            let lacks = |&&(column, numeric): &&(usize, bool)| {
                row.cells[column].is_empty() || (numeric && is_missing(&row.cells[column]))
            };
            columns.iter().find(lacks).map(|&(column, _)| (row.line, column))
        };
        let Some((line, column)) = self.rows.iter().find_map(gap) else { return Ok(()) };
        if !reading.switch("skip", "Skip incomplete rows", false) {
            let cause =
                "the value is missing. Fill it in, or turn on “Skip incomplete rows”".into();
            return Err(ReadError::Cell { line, column: self.names[column].clone(), cause });
        }
        let mut skipped = Occurrences::default();
        self.rows.retain(|row| gap(row).map(|(line, _)| skipped.note_line(line)).is_none());
        skipped.report(reading, "Skipped", "incomplete row", "");
        if self.rows.is_empty() {
            Err(ReadError::Layout("No row is complete".into()))
        } else {
            Ok(())
        }
    }

    pub fn numbers(&self, column: usize, reading: &mut Reading) -> Result<Vec<f32>, ReadError> {
        let mark = self.decimal_mark(column, reading);
        let values = self.rows.iter().map(|row| {
            let cell = &row.cells[column];
            mark.parse(cell).ok_or_else(|| {
                let cause = match cell.parse::<f32>() {
                    _ if is_number(cell) => "has another decimal mark than the rest",
                    Ok(_) => "is infinite, or too large to compute with",
                    Err(_) => "is not a number",
                };
                let (line, column) = (row.line, self.names[column].clone());
                ReadError::Cell { line, column, cause: format!("{} {cause}", quoted(cell)) }
            })
        });
        values.collect()
    }

    /// `1,234` is either. The column decides, or else the table, or else the student.
    fn decimal_mark(&self, column: usize, reading: &mut Reading) -> Mark {
        if let Some(mark) = Mark::proved_by(self.column(column)) {
            return mark;
        }
        let is_unclear = |cell: &&str| cell.contains(['.', ',']) && is_number(cell);
        let Some(unclear) = self.column(column).find(is_unclear) else { return Mark::Point };
        if let Some(mark) =
            Mark::proved_by(self.rows.iter().take(SAMPLE).flat_map(super::Row::filled))
        {
            return mark;
        }
        let has_comma = unclear.contains(',');
        if !has_comma && self.separator != ';' {
            return Mark::Point;
        }
        let likely = has_comma && self.separator != ',';
        let comma = reading.switch("comma", "Commas are decimal marks", likely);
        let mark = if comma { Mark::Comma } else { Mark::Point };
        if let Some(value) = mark.parse(unclear) {
            let name = column_called(&self.names[column]);
            reading.warn(format!(
                "In {name}, {} could mean two things. It was read as {value}.",
                quoted(unclear)
            ));
        }
        mark
    }

    pub fn classes(&self, column: usize, reading: &mut Reading) -> Result<Classes, ReadError> {
        let mut ids = BTreeMap::new();
        for cell in self.column(column) {
            ids.insert(cell, 0);
            if ids.len() > limits::CLASSES {
                let (name, most) = (column_called(&self.names[column]), limits::CLASSES);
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
        Ok(Classes { names, of_rows: self.column(column).map(|cell| ids[cell]).collect() })
    }
}

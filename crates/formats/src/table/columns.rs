//! Choosing a table's columns, from its first rows.

use std::collections::BTreeSet;

use super::Table;
use super::number::{is_missing, is_number};
use super::rows::SAMPLE;
use crate::input::{Reading, column_called};

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

impl Table {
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
                && (self.header.is_some()
                    || (self.rows.len() > 3 && (counts_from(0) || counts_from(1)))))
    }

    pub fn choose(&self, reading: &mut Reading, key: &str, label: &str, likeliest: usize) -> usize {
        reading.choose(key, label, self.names.clone(), likeliest)
    }

    /// Names the columns other than these that have something in them, besides row numbers.
    pub fn warn_of_others(&self, used: &[usize], reading: &mut Reading) {
        let matters = |&column: &usize| {
            !used.contains(&column) && !self.is_index(column) && !self.is_blank(column)
        };
        self.warn_of("Not used", &(0..self.width()).filter(matters).collect::<Vec<_>>(), reading);
    }

    pub fn warn_of(&self, what: &str, columns: &[usize], reading: &mut Reading) {
        let names: Vec<_> =
            columns.iter().take(5).map(|&it| column_called(&self.names[it])).collect();
        if !names.is_empty() {
            let more = if columns.len() > names.len() { " and others" } else { "" };
            reading.warn(format!("{what}: {}{more}.", names.join(", ")));
        }
    }

    pub fn is_blank(&self, column: usize) -> bool {
        self.column(column).all(str::is_empty)
    }

    /// Whether the first row has words above most of the columns of numbers.
    pub fn has_words_above_numbers(&self) -> bool {
        let numeric = (0..self.width()).filter(|&column| self.is_numeric_from(1, column));
        let tops: Vec<&str> = numeric.map(|column| &*self.rows[0].cells[column]).collect();
        let words = tops.iter().filter(|cell| !is_number(cell) && !is_missing(cell)).count();
        let numbers = tops.iter().filter(|cell| is_number(cell)).count();
        words > numbers
    }

    /// Whether most of a column is numbers.
    pub fn is_numeric(&self, column: usize) -> bool {
        self.is_numeric_from(0, column)
    }

    pub(super) fn is_numeric_from(&self, row: usize, column: usize) -> bool {
        let cells = self.column(column).skip(row).filter(|cell| !is_missing(cell)).take(SAMPLE);
        let numbers = cells.clone().filter(|cell| is_number(cell)).count();
        numbers > 0 && 2 * numbers >= cells.count()
    }
}

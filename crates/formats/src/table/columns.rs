//! What a table's first rows show about its columns.

use std::collections::BTreeSet;

use super::Table;
use super::number::{is_missing, is_number};
use super::rows::SAMPLE;
use crate::input::{ReadLog, column_called};

/// A column of words with more different values than this is no category.
const MOST_CATEGORIES: usize = 20;

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

fn is_digits(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Member_number` and `memberNumber` both give `member` and `number`.
fn words_of(name: &str) -> Vec<String> {
    let (mut spaced, mut after_small) = (String::new(), false);
    for letter in name.chars() {
        spaced.extend((after_small && letter.is_uppercase()).then_some(' '));
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
        after_small = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

impl Table {
    /// The column with the earliest of these names that the header has.
    pub fn named(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|&name| self.names.iter().position(|own| is_among(own, &[name])))
    }

    pub fn name_has(&self, column: usize, words: &[&str]) -> bool {
        words_of(&self.names[column]).iter().any(|word| is_among(word, words))
    }

    pub fn name_ends_with(&self, column: usize, words: &[&str]) -> bool {
        words_of(&self.names[column]).last().is_some_and(|word| is_among(word, words))
    }

    pub fn first_row_has(&self, names: &[&str]) -> bool {
        self.rows[0].filled().any(|cell| is_among(cell, names))
    }

    /// A column's first cells, without its gaps.
    fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.column(column).filter(|&cell| cell == "-" || !is_missing(cell))
    }

    /// How many different values a column starts with.
    pub fn variety(&self, column: usize) -> usize {
        self.values(column).collect::<BTreeSet<_>>().len()
    }

    pub fn is_mostly_filled(&self, column: usize) -> bool {
        2 * self.values(column).count() >= self.rows.len()
    }

    /// Whether a column has a few values, which repeat. Numbers must be whole.
    pub fn has_classes(&self, column: usize) -> bool {
        let is_whole = |cell: &str| cell.parse().is_ok_and(|value: f32| value.fract() == 0.0);
        (2..=MOST_CATEGORIES.min(self.values(column).count() / 2)).contains(&self.variety(column))
            && self.is_mostly_filled(column)
            && (!self.is_numeric(column) || self.values(column).all(is_whole))
    }

    /// Whether its name says that a column counts something.
    pub fn is_count(&self, column: usize) -> bool {
        self.name_has(column, &["count", "counts", "number", "total"])
    }

    /// Whether a column only tells the rows apart, as row numbers and record numbers do.
    pub fn is_id(&self, column: usize) -> bool {
        let (name, rows) = (&self.names[column], self.rows.len());
        let counts_from =
            |first: usize| self.column(column).zip(first..).all(|(cell, n)| cell.parse() == Ok(n));
        let counts = || counts_from(0) || counts_from(1);
        // pandas may write the id 7 as `7.0`.
        let is_whole = |cell: &str| !cell.trim_end_matches(".0").contains('.');
        // A few records may be listed twice.
        let tells_apart =
            || 5 * self.variety(column) >= 4 * rows && self.column(column).all(is_whole);
        let is_long = |cell: &&str| is_digits(cell) && cell.len() > 4;
        let is_numbered =
            || self.name_ends_with(column, &["no", "nr", "number", "code", "key", "row"]);
        let is_wide = self.width() > 3;
        match (column, name.as_str()) {
            _ if is_among(name, &["id", "index", "#", "unnamed: 0"]) => true,
            _ if self.name_has(column, &["id"]) => tells_apart(),
            (0, "column 1") if self.header.is_some() || (rows > 3 && counts()) => true,
            (0, "column 1") => {
                let long = self.column(column).filter(is_long).count();
                is_wide && rows > 5 && 5 * long >= 4 * rows && tells_apart()
            }
            _ if is_wide && rows > 9 && counts() => true,
            (0, _) => (name.to_lowercase().ends_with("id") || is_numbered()) && tells_apart(),
            _ => rows > 9 && is_numbered() && tells_apart(),
        }
    }

    /// Whether a column has codes, such as `718`, `B/40` and `B/47`. One alone may be a slip.
    pub fn has_codes(&self, column: usize) -> bool {
        let is_code =
            |cell: &&str| !is_number(cell) && cell.contains(|it: char| it.is_ascii_digit());
        let cells = self.values(column).take(SAMPLE);
        let (codes, count) = (cells.clone().filter(is_code).count(), cells.clone().count());
        codes > 1 && 20 * codes > count && cells.filter(|cell| is_number(cell)).all(is_digits)
    }

    /// Names the columns other than these that have something in them, besides ids.
    pub fn warn_of_others(&self, used: &[usize], log: &mut ReadLog) {
        let matters = |&column: &usize| {
            !used.contains(&column) && !self.is_id(column) && !self.is_blank(column)
        };
        self.warn_of("Not used", &(0..self.width()).filter(matters).collect::<Vec<_>>(), log);
    }

    pub fn warn_of(&self, what: &str, columns: &[usize], log: &mut ReadLog) {
        let names: Vec<_> =
            columns.iter().take(5).map(|&it| column_called(&self.names[it])).collect();
        if !names.is_empty() {
            let more = if columns.len() > names.len() { " and others" } else { "" };
            log.warn(format!("{what}: {}{more}.", names.join(", ")));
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

    pub fn is_numeric_from(&self, row: usize, column: usize) -> bool {
        let cells = self.column(column).skip(row).filter(|cell| !is_missing(cell)).take(SAMPLE);
        let numbers = cells.clone().filter(|cell| is_number(cell)).count();
        numbers > 0 && 2 * numbers >= cells.count()
    }
}

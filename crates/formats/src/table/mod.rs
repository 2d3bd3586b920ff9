//! CSV and its relatives, as people really save them: any common separator, decimal commas, blank
//! rows, comments, a title above the header, or no header.

mod columns;
pub(crate) mod number;
pub(crate) mod rows;

use number::is_number;
use rows::{Row, Rows, SAMPLE, usual_width};

use crate::input::{Occurrences, ReadError, Reading};
use crate::limits;

/// At least one row, and all rows as long as `names`.
pub(crate) struct Table<'a> {
    /// From the header, or else "column 1" and so on.
    pub names: Vec<String>,
    pub rows: Vec<Row<'a>>,
    pub has_header: bool,
    separator: char,
}

/// All the rows of a text, within the limits.
pub(crate) fn all_rows(text: &str, separator: char) -> Result<Vec<Row<'_>>, ReadError> {
    let (mut rows, mut cells) = (Vec::new(), 0);
    for row in Rows::new(text, separator) {
        cells += row.cells.len();
        ReadError::unless_within(row.cells.len(), limits::TABLE_COLUMNS, "columns")?;
        ReadError::unless_within(cells, limits::TABLE_CELLS, "cells")?;
        rows.push(row);
    }
    if rows.is_empty() { Err(ReadError::Empty) } else { Ok(rows) }
}

impl<'a> Table<'a> {
    /// `starts_with_header` judges the table while its first row is still among the others.
    pub fn parse(
        text: &'a str,
        separators: &[char],
        starts_with_header: fn(&Table) -> bool,
        reading: &mut Reading,
    ) -> Result<Self, ReadError> {
        let separator = rows::find_separator(text, separators);
        let mut rows = all_rows(text, separator)?;
        let one_column =
            "It has only one column. Separate the columns with commas, semicolons or tabs";
        let usual = usual_width(&rows).ok_or(ReadError::Layout(one_column.into()))?;
        // Some programs end every row with a separator.
        let usual_rows = rows.iter().filter(|row| row.cells.len() == usual);
        let width = usual_rows.map(Row::reach).max().unwrap_or(usual);
        let commented_header = skip_titles(&mut rows, width, reading);
        even_out(&mut rows, width, separator, reading)?;

        let names = (1..=width).map(|column| format!("column {column}")).collect();
        let mut table = Self { names, rows, has_header: false, separator };
        let likely = !table.rows.is_empty() && (commented_header || starts_with_header(&table));
        if reading.switch("header", "The first row is a header", likely) && !table.rows.is_empty() {
            table.take_header(reading);
        }
        if table.rows.is_empty() {
            return Err(ReadError::Layout("It has a header but no rows".into()));
        }
        table.drop_blank_columns();
        Ok(table)
    }

    fn take_header(&mut self, reading: &mut Reading) {
        let header = self.rows.remove(0);
        for (name, cell) in
            self.names.iter_mut().zip(&header.cells).filter(|(_, cell)| !cell.is_empty())
        {
            *name = cell.to_string();
        }
        self.has_header = true;
        // Files joined end to end repeat it.
        let mut repeats = Occurrences::default();
        self.rows.retain(|row| {
            (row.cells == header.cells).then(|| repeats.note_line(row.line)).is_none()
        });
        repeats.report(reading, "Skipped", "repeated header", "");
    }

    /// A table that does not start in a sheet's first column has some.
    fn drop_blank_columns(&mut self) {
        let is_named = |column: usize| self.names[column] != format!("column {}", column + 1);
        let is_filled = |column| is_named(column) || !self.is_blank(column);
        let filled: Vec<_> = (0..self.width()).map(is_filled).collect();
        fn keep<T>(items: &mut Vec<T>, wanted: &[bool]) {
            let mut wanted = wanted.iter();
            items.retain(|_| wanted.next() == Some(&true));
        }
        keep(&mut self.names, &filled);
        self.rows.iter_mut().for_each(|row| keep(&mut row.cells, &filled));
    }

    pub fn is_blank(&self, column: usize) -> bool {
        self.column(column).all(str::is_empty)
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| &*row.cells[column])
    }

    /// Whether the first row has words above most of the columns of numbers.
    pub fn has_words_above_numbers(&self) -> bool {
        let numeric = (0..self.width()).filter(|&column| self.is_numeric_from(1, column));
        let tops: Vec<&str> = numeric.map(|column| &*self.rows[0].cells[column]).collect();
        let words =
            tops.iter().filter(|cell| !is_number(cell) && !number::is_missing(cell)).count();
        let numbers = tops.iter().filter(|cell| is_number(cell)).count();
        words > numbers
    }

    /// Whether most of a column is numbers.
    pub fn is_numeric(&self, column: usize) -> bool {
        self.is_numeric_from(0, column)
    }

    fn is_numeric_from(&self, row: usize, column: usize) -> bool {
        let cells =
            self.column(column).skip(row).filter(|cell| !number::is_missing(cell)).take(SAMPLE);
        let numbers = cells.clone().filter(|cell| is_number(cell)).count();
        numbers > 0 && 2 * numbers >= cells.count()
    }
}

/// Removes what stands above the table. NumPy writes the header as a comment, and R leaves out the
/// heading of the row names: either stays, mended, and the result says so.
fn skip_titles(rows: &mut Vec<Row>, width: usize, reading: &mut Reading) -> bool {
    let is_title = |row: &Row| {
        let fits = row.reach() <= width && row.cells.len() >= width;
        let is_padded = row.filled().count() < 2 || (row.filled().count() == 2 && width > 4);
        let is_words = row.filled().next().is_some_and(|cell| !is_number(cell));
        (row.is_comment() && !fits) || (is_words && (!fits || is_padded))
    };
    let count = rows.iter().position(|row| !is_title(row)).unwrap_or(0);
    let has_words = |row: &Row| !row.filled().any(is_number);
    let mut titles: Vec<_> = rows.drain(..count).collect();
    let mut mended = false;
    if let Some(last) = titles.last_mut().filter(|last| has_words(last) && !has_words(&rows[0])) {
        let counts = rows.iter().zip(1..).take(3).all(|(row, n)| row.cells[0].parse() == Ok(n));
        if last.cells[0] == "#" && last.reach() == width + 1 {
            last.cells.remove(0);
            mended = true;
        } else if counts && width > 3 && last.reach() == width - 1 {
            last.cells.insert(0, "".into());
            mended = true;
        }
    }
    if mended {
        rows.splice(..0, titles.pop());
    } else if let Some(name) = rows[0].cells[0].strip_prefix("# ") {
        rows[0].cells[0] = name.to_owned().into();
    }
    let mut skipped = Occurrences::default();
    titles.iter().for_each(|title| skipped.note_line(title.line));
    skipped.report(reading, "Skipped", "line", " above the table");
    mended
}

/// Gives every row `width` cells, or names the first that cannot have them.
fn even_out(
    rows: &mut Vec<Row>,
    width: usize,
    separator: char,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let fits = |row: &Row| row.reach() <= width && row.cells.len() >= width;
    let mut comments = Occurrences::default();
    rows.retain(|row| {
        let is_comment = row.is_comment() && (!fits(row) || row.reach() == 1);
        is_comment.then(|| comments.note_line(row.line)).is_none()
    });
    comments.report(reading, "Skipped", "comment", "");
    if let Some(row) = rows.iter().find(|row| !fits(row)) {
        let advice = match separator {
            ',' if row.reach() > width => " A value that has a comma in it needs double quotes.",
            _ => "",
        };
        return Err(ReadError::Width { line: row.line, found: row.reach(), wanted: width, advice });
    }
    rows.iter_mut().for_each(|row| row.cells.truncate(width));
    Ok(())
}

//! Where a table lies in its file: how wide it is, and what stands above it.

use super::number::is_number;
use super::rows::{Row, usual_width};
use crate::input::{Occurrences, ReadError, Reading};

pub(super) struct Grid {
    pub width: usize,
    /// Whether each cell of a row is in one of the table's columns. Some programs end every row
    /// with a separator, and a table need not start in a sheet's first column.
    pub used: Vec<bool>,
    separator: char,
}

impl Grid {
    pub fn of(sample: &[Row], separator: char) -> Result<Self, ReadError> {
        let one_column =
            "It has only one column. Separate the columns with commas, semicolons or tabs";
        let usual = usual_width(sample).ok_or(ReadError::Layout(one_column.into()))?;
        let usual_rows = sample.iter().filter(|row| row.cells.len() == usual);
        let width = usual_rows.map(Row::reach).max().unwrap_or(usual);
        Ok(Self { width, used: (0..usual).map(|cell| cell < width).collect(), separator })
    }

    fn fits(&self, row: &Row) -> bool {
        row.reach() <= self.width && row.cells.len() >= self.width
    }

    pub fn is_comment(&self, row: &Row) -> bool {
        row.is_comment() && (!self.fits(row) || row.reach() == 1)
    }

    /// Leaves a row the cells that are used, and says whether any other had a value.
    pub fn trim(&self, row: &mut Row) -> Result<bool, ReadError> {
        if !self.fits(row) && row.cells.len() != self.used.len() {
            let advice = match self.separator {
                ',' if row.reach() > self.width => {
                    " A value that has a comma in it needs double quotes."
                }
                _ => "",
            };
            let (line, found, wanted) = (row.line, row.reach(), self.width);
            return Err(ReadError::Width { line, found, wanted, advice });
        }
        let (mut used, mut lost) = (self.used.iter(), false);
        row.cells.retain(|cell| {
            let is_used = used.next() == Some(&true);
            lost |= !is_used && !cell.is_empty();
            is_used
        });
        Ok(lost)
    }

    /// Removes what stands above the table. NumPy writes the header as a comment, and R leaves out
    /// the heading of the row names: either stays, mended, and the result says so.
    pub fn skip_titles(&self, rows: &mut Vec<Row>, reading: &mut Reading) -> bool {
        let width = self.width;
        let is_title = |row: &Row| {
            let is_padded = row.filled().count() < 2 || (row.filled().count() == 2 && width > 4);
            let is_words = row.filled().next().is_some_and(|cell| !is_number(cell));
            (row.is_comment() && !self.fits(row)) || (is_words && (!self.fits(row) || is_padded))
        };
        let mut count = rows.iter().position(|row| !is_title(row)).unwrap_or(0);
        count += usize::from(starts_with_merged_headings(&rows[count..]));
        let mut titles: Vec<_> = rows.drain(..count).collect();
        let mut mended = false;
        if let Some(last) = titles.last_mut().filter(|last| is_words(last) && !is_words(&rows[0])) {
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
}

fn is_words(row: &Row) -> bool {
    !row.filled().any(is_number)
}

/// Headings that span several columns leave gaps, above a full header, above numbers.
fn starts_with_merged_headings(rows: &[Row]) -> bool {
    let [groups, header, data, ..] = rows else { return false };
    !groups.cells[0].is_empty()
        && groups.filled().count() < header.filled().count()
        && is_words(groups)
        && is_words(header)
        && !is_words(data)
}

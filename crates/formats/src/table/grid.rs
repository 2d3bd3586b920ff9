//! Where a table lies in its file: how wide it is, and what stands above it.

use super::number::{is_missing, is_number};
use super::rows::{Row, usual_width};
use crate::input::{Occurrences, ReadError, ReadLog};
use crate::preview::LeftOut;

pub(super) struct Grid {
    pub width: usize,
    /// Whether each cell of a row is in one of the table's columns. Some programs end every row
    /// with a separator, and a table need not start in a sheet's first column.
    pub used: Vec<bool>,
    pub joins_spare_cells: bool,
    separator: char,
    is_ragged: bool,
}

impl Grid {
    pub fn of(sample: &[Row], separator: char, is_ragged: bool) -> Result<Self, ReadError> {
        let one_column =
            "It has only one column. Separate the columns with commas, semicolons or tabs";
        let usual = usual_width(sample).ok_or(ReadError::Layout(one_column.into()))?;
        let usual_rows = sample.iter().filter(|row| row.cells.len() == usual);
        let width = width_without_strays(usual_rows.collect());
        let used = (0..usual).map(|cell| cell < width).collect();
        Ok(Self {
            width,
            used,
            joins_spare_cells: false,
            separator,
            is_ragged: is_ragged && width > 3,
        })
    }

    fn fits(&self, row: &Row) -> bool {
        let ends_in_numbers = || row.cells[2..].iter().all(|it| is_number(it) || is_missing(it));
        (row.reach() <= self.width && row.cells.len() >= self.width)
            || (self.is_ragged && row.reach() > 2 && ends_in_numbers())
    }

    /// Whether a row has only a stray cell too many.
    fn spans(&self, row: &Row) -> bool {
        self.fits(row) || row.cells.len() == self.used.len()
    }

    pub fn is_comment(&self, row: &Row) -> bool {
        row.is_comment() && (!self.spans(row) || row.reach() == 1)
    }

    /// Leaves a row the cells that are used, and says whether any other had a value.
    pub fn trim(&self, row: &mut Row) -> Result<bool, ReadError> {
        if !self.spans(row) {
            let advice = match self.separator {
                ',' if row.reach() > self.width => {
                    " A value that has a comma in it needs double quotes."
                }
                _ => "",
            };
            let (line, found, wanted) = (row.line, row.reach(), self.width);
            return Err(ReadError::Width { line, found, wanted, advice });
        }
        let mut lost = false;
        if self.is_ragged {
            row.cells.resize(self.used.len(), "".into());
        } else if self.joins_spare_cells && row.reach() > self.width {
            let rest = row.cells[self.width - 1..row.reach()].join(", ");
            (row.cells[self.width - 1], lost) = (rest.into(), true);
        }
        let mut used = self.used.iter();
        row.cells.retain(|cell| {
            let is_used = used.next() == Some(&true);
            lost |= !is_used && !cell.is_empty();
            is_used
        });
        Ok(lost)
    }

    /// Removes what stands above the table. NumPy writes the header as a comment, and R leaves out
    /// the heading of the row names: either stays, mended, and the result says so.
    pub fn skip_titles(&self, rows: &mut Vec<Row>, log: &mut ReadLog) -> bool {
        let width = self.width;
        let is_title = |row: &Row| {
            let is_padded = row.filled().count() < 2 || (row.filled().count() == 2 && width > 4);
            let is_words = row.filled().next().is_some_and(|cell| !is_number(cell));
            // scikit-learn's files start with a line such as `569,30,malignant,benign`.
            let is_note = 2 * row.cells.len() < width && !row.filled().all(is_number);
            (row.is_comment() && !self.fits(row))
                || (is_note && !self.spans(row))
                || (is_words && (!self.spans(row) || is_padded))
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
        skipped.report(log, "Skipped", "line", " above the table");
        log.table.leave_out(LeftOut::Title, skipped.count());
        mended
    }
}

/// How far the header reaches, or most of the rows. A column past that has only stray cells.
fn width_without_strays(rows: Vec<&Row>) -> usize {
    let mut reaches: Vec<_> = rows.iter().map(|row| row.reach()).collect();
    reaches.sort_unstable();
    let usual = reaches[reaches.len() * 4 / 5].max(2);
    let furthest = reaches[reaches.len() - 1];
    let header = rows.iter().find(|row| row.filled().count() > 1 && row.reach() >= usual);
    header.map_or(furthest, |row| row.reach())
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

//! Excel and OpenDocument workbooks. Each sheet becomes a file of tab-separated text, with a line
//! for each row, so that every reader of tables can read it and its errors name the right row.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, Sheets};

use crate::input::{File, ReadError};
use crate::limits;

const NO_WORKBOOK: ReadError = ReadError::Foreign {
    found: "an office document, or a workbook that is damaged or has a password",
    wanted: "a plain data file",
    advice: " Save it as CSV or as text first.",
};

/// The sheets that have something in them.
pub(crate) fn sheets<'a>(file: &File) -> Result<Vec<File<'a>>, ReadError> {
    let bytes = file.decompressed()?.limited(limits::WORKBOOK_BYTES)?.into_rest()?;
    let mut book =
        calamine::open_workbook_auto_from_rs(Cursor::new(&bytes[..])).map_err(|_| NO_WORKBOOK)?;
    let (mut files, mut size) = (Vec::new(), 0);
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet {
            let text = sheet_text(&mut book, &sheet.name)?;
            size += text.len() as u64;
            ReadError::unless_bytes_within(size, limits::TABLE_BYTES)?;
            files.extend((!text.is_empty()).then(|| File::in_memory(sheet.name, text.into())));
        }
    }
    Ok(files)
}

fn sheet_text(book: &mut Sheets<Cursor<&[u8]>>, name: &str) -> Result<String, ReadError> {
    let mut sheet = SheetText::default();
    if let Sheets::Xlsx(book) = book {
        // A range would set memory aside for every empty cell up to the furthest one.
        let mut cells = book.worksheet_cells_reader(name).map_err(|_| NO_WORKBOOK)?;
        while let Some(cell) = cells.next_cell().map_err(|_| NO_WORKBOOK)? {
            let (row, column) = cell.get_position();
            sheet.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    } else {
        let range = book.worksheet_range(name).map_err(|_| NO_WORKBOOK)?;
        let top = range.start().map_or(0, |(row, _)| row as usize);
        range
            .used_cells()
            .try_for_each(|(row, column, cell)| sheet.add(top + row, column, cell))?;
    }
    Ok(sheet.finish())
}

#[derive(Default)]
struct SheetText {
    /// Each row's text, and the column of its last cell.
    rows: Vec<(String, usize)>,
    last_column: usize,
    size: usize,
}

impl SheetText {
    /// A row's cells come from left to right.
    fn add(&mut self, row: usize, column: usize, cell: &Data) -> Result<(), ReadError> {
        let text = match cell {
            Data::Empty => return Ok(()),
            Data::Error(_) => "#N/A".into(),
            Data::DateTime(date) if date.is_datetime() => match date.to_ymd_hms_milli() {
                (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
                (year, month, day, hour, minute, second, _) => {
                    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
                }
            },
            // Otherwise the reader of tables would take its own quotes away.
            Data::String(text) if text.starts_with('"') => {
                format!("\"{}\"", text.replace('"', "\"\""))
            }
            other => other.to_string(),
        };
        let text = text.replace(['\t', '\n', '\r'], " ");
        (self.last_column, self.size) = (self.last_column.max(column), self.size + text.len());
        let rows = self.rows.len().max(row.saturating_add(1));
        let cells = rows.saturating_mul(self.last_column.saturating_add(1));
        ReadError::unless_within(cells, limits::TABLE_CELLS, "cells")?;
        ReadError::unless_bytes_within(self.size as u64, limits::TABLE_BYTES)?;
        self.rows.resize(rows, Default::default());
        let (line, reached) = &mut self.rows[row];
        line.extend(["\t".repeat(column.saturating_sub(*reached)), text]);
        *reached = column;
        Ok(())
    }

    fn finish(self) -> String {
        let padded = |(line, reached): (String, usize)| {
            line + "\t".repeat(self.last_column - reached).as_str() + "\n"
        };
        self.rows.into_iter().map(padded).collect()
    }
}

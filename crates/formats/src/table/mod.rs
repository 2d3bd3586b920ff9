//! CSV and its relatives, as people really save them: any common separator, decimal commas, blank
//! rows, comments, a title above the header, or no header.
//!
//! A table is streamed. Its first rows, a [`Table`], settle every guess; then [`Table::each_row`]
//! goes through the file once, and a reader keeps only the columns that it wants.

mod body;
mod columns;
mod grid;
mod label;
pub(crate) mod number;
mod roles;
pub(crate) mod rows;
mod text;
mod values;

pub(crate) use body::names_a_total;
use grid::Grid;
pub(crate) use label::{LABEL_NAMES, MOST_NUMBERED_CLASSES};
use number::{is_missing, is_number};
pub(crate) use roles::Roles;
use rows::{Row, SAMPLE};
pub(crate) use text::TableText;
pub(crate) use values::{LabelCells, Numbers};

use crate::input::{ReadError, ReadLog};
use crate::limits;
use crate::preview::{LeftOut, Role};

/// The guesses see this many rows, or [`SAMPLE`] of a table with more than [`WIDE`] columns.
const FIRST_ROWS: usize = 2000;
const WIDE: usize = 100;

/// The start of a table: at least one row, and all rows as long as `names`.
pub(crate) struct Table {
    /// From the header, or else "column 1" and so on.
    pub names: Vec<String>,
    pub rows: Vec<Row<'static>>,
    header: Option<Row<'static>>,
    /// Where the rows of data start.
    first_line: usize,
    separator: char,
    grid: Grid,
    /// How many cells the chosen columns may have.
    pub most_cells: usize,
}

/// What a reader expects of its tables.
pub(crate) struct TableKind<'a> {
    /// In order of preference.
    pub separators: &'a [char],
    /// Judges the table while its first row is still among the others.
    pub starts_with_header: fn(&Table) -> bool,
    /// Whether rows may end in more or fewer numbers, as when raters did not all rate a pair.
    pub is_ragged: bool,
}

impl Table {
    pub fn start(
        text: &mut TableText,
        kind: TableKind,
        log: &mut ReadLog,
    ) -> Result<Self, ReadError> {
        let TableKind { separators, starts_with_header, is_ragged } = kind;
        let separator = rows::find_separator(text, separators)?;
        let mut rows = first_rows(text, separator)?;
        let grid = Grid::of(&rows, separator, is_ragged)?;
        let commented_header = grid.skip_titles(&mut rows, log);
        let first_line = rows[0].line;
        rows.retain(|row| !grid.is_comment(row));
        rows.iter_mut().try_for_each(|row| grid.trim(row).map(drop))?;

        let names = (1..=grid.width).map(|column| format!("column {column}")).collect();
        let most_cells = limits::TABLE_CELLS;
        let mut table = Self { names, rows, header: None, first_line, separator, grid, most_cells };
        let likely = !table.rows.is_empty() && (commented_header || starts_with_header(&table));
        if log.switch("header", "The first row is a header", likely) && !table.rows.is_empty() {
            table.take_header(log);
        }
        if table.rows.is_empty() {
            return Err(ReadError::Layout("It has a header but no rows".into()));
        }
        table.drop_blank_columns();
        Ok(table)
    }

    fn take_header(&mut self, log: &mut ReadLog) {
        let header = self.rows.remove(0);
        for (name, cell) in
            self.names.iter_mut().zip(&header.cells).filter(|(_, cell)| !cell.is_empty())
        {
            *name = cell.to_string();
        }
        self.rows.retain(|row| row.cells != header.cells);
        self.first_line = header.line + 1;
        self.header = Some(header);
        if self.starts_with_units() {
            let line = self.rows.remove(0).line;
            log.warn(format!("Skipped a row of units under the header (line {line})."));
            log.table.leave_out(LeftOut::Units, 1);
            self.first_line = line + 1;
        }
    }

    /// Units stand above the columns of numbers, with nothing above the others.
    fn starts_with_units(&self) -> bool {
        let is_unit = |(column, cell): (usize, &str)| match self.is_numeric_from(1, column) {
            true => !is_number(cell) && !cell.contains(|letter: char| letter.is_ascii_digit()),
            false => cell.is_empty() || cell == "-",
        };
        let is_gap = |cell: &str| is_missing(cell) && cell != "-";
        self.rows.len() > 1
            && self.rows[0].cells.iter().map(|cell| &**cell).enumerate().all(is_unit)
            && !self.rows[0].filled().any(is_gap)
    }

    fn drop_blank_columns(&mut self) {
        let is_named = |column: usize| self.names[column] != format!("column {}", column + 1);
        let is_filled = |column| is_named(column) || !self.is_blank(column);
        let filled: Vec<_> = (0..self.width()).map(is_filled).collect();
        fn keep<T>(items: &mut Vec<T>, wanted: &[bool]) {
            let mut wanted = wanted.iter();
            items.retain(|_| wanted.next() == Some(&true));
        }
        keep(&mut self.names, &filled);
        self.rows.iter_mut().chain(&mut self.header).for_each(|row| keep(&mut row.cells, &filled));
        self.grid.used[..filled.len()].copy_from_slice(&filled);
    }

    /// See [`Roles::new`].
    pub fn roles(&self, single: &[Role], shared: &[Role], log: &mut ReadLog) -> Roles {
        Roles::new(&self.names, &self.rows, single, shared, log)
    }

    /// Says that the last column is text, whose unquoted commas may have cut it into spare columns.
    pub fn join_spare_cells(&mut self) {
        self.grid.joins_spare_cells = self.separator == ',';
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }

    /// A column's first cells.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| &*row.cells[column])
    }
}

/// At least one row. A row of totals is left out, as it would only mislead the guesses.
fn first_rows(text: &mut TableText, separator: char) -> Result<Vec<Row<'static>>, ReadError> {
    let mut rows = text.sample(separator, SAMPLE)?;
    let widest = rows.iter().map(|row| row.cells.len()).max().ok_or(ReadError::Empty)?;
    ReadError::unless_within(widest, limits::TABLE_COLUMNS, "columns")?;
    if widest <= WIDE {
        rows = text.sample(separator, FIRST_ROWS)?;
    }
    if rows.len() > 2 {
        rows.pop_if(|last| body::is_total(last));
    }
    Ok(rows)
}

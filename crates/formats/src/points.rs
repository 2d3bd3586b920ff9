//! Labelled points, from a table with a column for each feature and one for the label.
//!
//! A column of categories becomes one feature for each of its values (one-hot): `island is Biscoe`
//! is 1 or 0.
//!
//! ```
//! use formats::input::{File, ReadLog};
//! let bytes = "x;y;label\n0,5;2;a\n1,5;3;b\n".as_bytes().to_vec();
//! let points = formats::points::read_plane(&[File::new("", &bytes)], &mut ReadLog::default())?;
//! assert_eq!(points.features.values(), [0.5, 2.0, 1.5, 3.0]);
//! # Ok::<(), formats::input::ReadError>(())
//! ```

use linalg::Matrix;
use serde::{Deserialize, Serialize};

use crate::classes::Classes;
use crate::input::{File, ReadError, ReadLog, quoted};
use crate::packed::Packed;
use crate::preview::Role;
use crate::table::number::is_number;
use crate::table::rows::SEPARATORS;
use crate::table::{
    LABEL_NAMES, LabelCells, MOST_NUMBERED_CLASSES, Numbers, Roles, Table, TableKind, TableText,
};
use crate::{limits, numpy};

/// A wider table has no switch for each column, only its role.
const MOST_SWITCHES: usize = 16;
/// Categories are used unasked only while there are no more features than this.
const MOST_GUESSED_FEATURES: usize = 64;

/// There is at least one point, and every value is finite. Nothing is scaled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    /// One row a point.
    pub features: Matrix,
    /// One name for each column of `features`.
    pub columns: Vec<String>,
    pub label_column: String,
    pub labels: Labels,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Labels {
    /// Words, or a few whole numbers such as −1 and 1.
    Classes(Classes),
    /// Targets for regression, one a point.
    Numbers(Vec<f32>),
}

impl Packed for Points {
    const NAME: &'static str = "labelled points";
}

/// Points with two features.
pub fn read_plane(files: &[File], log: &mut ReadLog) -> Result<Points, ReadError> {
    let (text, table) = start(files, log)?;
    let mut roles = table.roles(&[Role::Label, Role::X, Role::Y], &[], log);
    if table.width() < 3 {
        let cause = "It needs three columns, for two coordinates and a label, but has only";
        return Err(ReadError::Layout(format!("{cause} {}", table.width())));
    }
    let label = roles.one(Role::Label, table.likely_labels(), log)?;
    let others = likely_features(&table, label);
    let named = table.named(&["x"]).zip(table.named(&["y"]));
    let named = named.filter(|&(x, y)| x != label && y != label);
    let x = roles.one(Role::X, named.map(|(x, _)| x).into_iter().chain(others.clone()), log)?;
    let y = roles.one(Role::Y, named.map(|(_, y)| y).into_iter().chain(others), log)?;
    read_rows(text, &table, &[(x, Role::X), (y, Role::Y)], label, log)
}

/// Points with a feature for each column of numbers, and for each value of a category.
pub fn read(files: &[File], log: &mut ReadLog) -> Result<Points, ReadError> {
    let (text, table) = start(files, log)?;
    let mut roles = table.roles(&[Role::Label], &[Role::Feature, Role::Category], log);
    let label = roles.one(Role::Label, table.likely_labels(), log)?;
    guess_features(&table, &mut roles, log);
    let mut features = Vec::new();
    for column in (0..table.width()).filter(|&column| column != label) {
        let role = roles.of(column).filter(|&role| role != Role::Ignored);
        features.extend(role.map(|role| (column, role)));
        if table.width() <= MOST_SWITCHES {
            let (key, label) = (format!("use-{column}"), format!("Use {}", table.names[column]));
            log.show_question(&key, &label, Vec::new(), role.is_some().into());
        }
    }
    if features.is_empty() {
        let cause = "It has no column of numbers or of categories to use as a feature";
        return Err(ReadError::Layout(cause.into()));
    }
    read_rows(text, &table, &features, label, log)
}

fn start<'a>(files: &[File<'a>], log: &mut ReadLog) -> Result<(TableText<'a>, Table), ReadError> {
    let files = numpy::join_labels(files)?;
    let mut text = TableText::open(File::pick(&files, log)?, "a table", log)?;
    let kind = TableKind { separators: &SEPARATORS, starts_with_header, is_ragged: false };
    let table = Table::start(&mut text, kind, log)?;
    Ok((text, table))
}

/// The columns other than the label: measurements first, then ids, then words.
fn likely_features(table: &Table, label: usize) -> Vec<usize> {
    let mut columns: Vec<_> = (0..table.width()).filter(|&column| column != label).collect();
    let is_words = |column| !table.is_numeric(column) || table.has_codes(column);
    columns.sort_by_cached_key(|&column| (is_words(column), table.is_id(column)));
    columns
}

fn guess_features(table: &Table, roles: &mut Roles, log: &mut ReadLog) {
    let mut count = 0;
    let (numbers, words): (Vec<_>, Vec<_>) =
        (0..table.width()).partition(|&it| table.is_numeric(it));
    for column in numbers {
        let is_measurement =
            !table.is_id(column) && !table.has_codes(column) && table.is_mostly_filled(column);
        if roles.of(column).is_none() && is_measurement {
            roles.set(column, Role::Feature, log);
        }
        count += usize::from(roles.of(column) == Some(Role::Feature));
    }
    for column in words {
        let fits =
            table.has_classes(column) && count + table.variety(column) <= MOST_GUESSED_FEATURES;
        // Words can be a feature only as a category.
        if roles.of(column).map_or(fits, |role| role == Role::Feature) {
            roles.set(column, Role::Category, log);
            count += table.variety(column);
        }
    }
}

/// A feature's values, as its rows go by.
enum Values<'a> {
    Numbers(String, Numbers<'a>),
    Categories(LabelCells),
}

fn read_rows(
    text: TableText,
    table: &Table,
    features: &[(usize, Role)],
    label: usize,
    log: &mut ReadLog,
) -> Result<Points, ReadError> {
    let used: Vec<_> = features.iter().map(|&(column, _)| column).chain([label]).collect();
    let mut unused = likely_features(table, label);
    unused.retain(|column| !used.contains(column));
    table.warn_of("Not used as a feature", &unused, log);

    let start = |&(column, role): &(usize, Role)| match role {
        Role::Category => Values::Categories(LabelCells::default()),
        _ => {
            let (name, numbers) = Numbers::keeping_differences(table, column, log);
            Values::Numbers(name, numbers)
        }
    };
    let mut values: Vec<_> = features.iter().map(start).collect();
    let mut label_cells = LabelCells::default();
    table.each_row(text, &used, log, &mut |row, log| {
        label_cells.push(row.line, &row.cells[label]);
        for (values, &column) in values.iter_mut().zip(&used) {
            match values {
                Values::Numbers(_, numbers) => numbers.push(row.line, &row.cells[column], log)?,
                Values::Categories(cells) => cells.push(row.line, &row.cells[column]),
            }
        }
        Ok(())
    })?;

    let (rows, mut columns) = (log.table.rows_used, Vec::new());
    for (values, &column) in values.into_iter().zip(&used) {
        match values {
            Values::Numbers(name, numbers) => columns.push((name, numbers.finish(log)?)),
            Values::Categories(cells) => {
                let classes = cells.classes(&table.names[column], log)?;
                let cells = rows.saturating_mul(columns.len() + classes.names.len());
                ReadError::unless_within(cells, limits::TABLE_CELLS, "cells")?;
                columns.extend(one_hot(&table.names[column], &classes));
            }
        }
    }
    let (label_column, labels) = labels(table, label, &label_cells, log)?;
    let features = Matrix::from_fn(rows, columns.len(), |row, column| columns[column].1[row]);
    let columns = columns.into_iter().map(|(name, _)| name).collect();
    Ok(Points { features, columns, label_column, labels })
}

fn one_hot(name: &str, Classes { names, of_rows }: &Classes) -> Vec<(String, Vec<f32>)> {
    let column = |(class, value): (u32, &String)| {
        (format!("{name} is {value}"), of_rows.iter().map(|&own| f32::from(own == class)).collect())
    };
    (0..).zip(names).map(column).collect()
}

fn starts_with_header(table: &Table) -> bool {
    // pandas calls unnamed columns 0, 1, 2, and leaves a gap above its index.
    let first = &table.rows[0];
    let counts = |count| first.filled().zip(0..count).all(|(cell, n)| cell.parse() == Ok(n));
    let has_fractions = table.column(0).any(|cell| cell.contains(['.', ',']));
    let by_pandas = (counts(2) && first.cells[0].is_empty()) || (counts(3) && has_fractions);
    by_pandas
        || table.first_row_has(LABEL_NAMES)
        || table.has_words_above_numbers()
        || !first.filled().any(is_number)
}

/// The labels, and the name of their column.
fn labels(
    table: &Table,
    column: usize,
    cells: &LabelCells,
    log: &mut ReadLog,
) -> Result<(String, Labels), ReadError> {
    let name = &table.names[column];
    if table.is_numeric(column) {
        let classes = cells.classes(name, &mut ReadLog::default()).ok();
        let names = classes.map_or(Vec::new(), |classes| classes.names);
        let is_whole = |name: &String| name.parse::<i32>().is_ok() || !is_number(name);
        let likely = match names.len() {
            1..=2 => true,
            3..=MOST_NUMBERED_CLASSES => names.iter().all(is_whole),
            _ => false,
        };
        if !log.switch("classes", "The labels are classes", likely) {
            let (name, numbers) = Numbers::keeping_differences(table, column, log);
            return Ok((name, Labels::Numbers(cells.numbers(numbers, log)?)));
        }
        if let Some(word) = names.iter().find(|name| !is_number(name)) {
            log.warn(format!("Among labels that are numbers, {} is a class too.", quoted(word)));
        }
    }
    Ok((name.clone(), Labels::Classes(cells.classes(name, log)?)))
}

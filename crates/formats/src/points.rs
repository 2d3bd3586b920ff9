//! Labelled points, from a table with a column for each feature and one for the label.
//!
//! ```
//! use formats::input::{File, Reading};
//! let bytes = "x;y;label\n0,5;2;a\n1,5;3;b\n".as_bytes().to_vec();
//! let points = formats::points::read_plane(&[File::new("", &bytes)], &mut Reading::default())?;
//! assert_eq!(points.features.values(), [0.5, 2.0, 1.5, 3.0]);
//! # Ok::<(), formats::input::ReadError>(())
//! ```

use linalg::Matrix;
use serde::{Deserialize, Serialize};

use crate::classes::Classes;
use crate::input::{File, ReadError, Reading, quoted};
use crate::limits;
use crate::packed::Packed;
use crate::table::number::is_number;
use crate::table::rows::SEPARATORS;
use crate::table::{LabelCells, Numbers, Table, Text};

pub(crate) const LABEL_NAMES: &[&str] =
    &["label", "labels", "class", "target", "sentiment", "category", "species", "outcome"];
/// A column of numbers with more different values than this is a target for regression.
const MOST_NUMBERED_CLASSES: usize = 10;
/// A wider table has all its columns of numbers as features, without a switch for each.
const MOST_SWITCHES: usize = 16;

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
pub fn read_plane(files: &[File], reading: &mut Reading) -> Result<Points, ReadError> {
    read_with(files, reading, |table, others, reading| {
        if table.width() < 3 {
            let cause = "It needs three columns, for two coordinates and a label, but has only";
            return Err(ReadError::Layout(format!("{cause} {}", table.width())));
        }
        let named = |name| table.named(&[name]).filter(|column| others.contains(column));
        let (x, y) = named("x").zip(named("y")).unwrap_or((others[0], others[1]));
        let roles = [("x-column", "Across", x), ("y-column", "Up", y)];
        Ok(roles.map(|(key, label, likeliest)| table.choose(reading, key, label, likeliest)).into())
    })
}

/// Points with a feature for each column of numbers.
pub fn read(files: &[File], reading: &mut Reading) -> Result<Points, ReadError> {
    read_with(files, reading, |table, others, reading| {
        let mut columns = others.to_vec();
        columns.sort_unstable();
        columns.retain(|&column| {
            let likely = table.is_numeric(column) && !table.is_index(column);
            match table.width() {
                ..=MOST_SWITCHES => reading.switch(
                    &format!("use-{column}"),
                    &format!("Use {}", table.names[column]),
                    likely,
                ),
                _ => likely,
            }
        });
        if columns.is_empty() {
            return Err(ReadError::Layout(
                "It has no column of numbers to use as a feature".into(),
            ));
        }
        Ok(columns)
    })
}

/// Picks the features, given the columns other than the label, likeliest first.
type PickFeatures = fn(&Table, &[usize], &mut Reading) -> Result<Vec<usize>, ReadError>;

fn read_with(
    files: &[File],
    reading: &mut Reading,
    pick: PickFeatures,
) -> Result<Points, ReadError> {
    let mut text = Text::open(File::pick(files, reading)?, "a table")?;
    let table = Table::start(&mut text, &SEPARATORS, starts_with_header, reading)?;
    let label = table.choose(reading, "label-column", "Label", likeliest_label(&table));
    let rank = |column| u8::from(table.is_index(column)) + 2 * u8::from(!table.is_numeric(column));
    let ranks: Vec<_> = (0..table.width()).map(rank).collect();
    let ranked = (0..4).flat_map(|rank| (0..).zip(&ranks).filter(move |&(_, &own)| own == rank));
    let others: Vec<usize> =
        ranked.map(|(column, _)| column).filter(|&column| column != label).collect();
    let features = pick(&table, &others, reading)?;

    let unused: Vec<_> = others.into_iter().filter(|column| !features.contains(column)).collect();
    table.warn_of("Not used as a feature", &unused, reading);
    let mut columns: Vec<_> = features.iter().map(|&column| Numbers::new(&table, column)).collect();
    let mut cells = LabelCells::default();
    table.each_row(text, &[&features[..], &[label]].concat(), reading, &mut |row, reading| {
        cells.push(row.line, &row.cells[label]);
        let mut pairs = columns.iter_mut().zip(&features);
        pairs.try_for_each(|(numbers, &column)| numbers.push(row.line, &row.cells[column], reading))
    })?;
    let columns = columns.into_iter().map(|numbers| numbers.finish(reading));
    let columns = columns.collect::<Result<Vec<_>, _>>()?;
    Ok(Points {
        features: Matrix::from_fn(columns[0].len(), columns.len(), |row, column| {
            columns[column][row]
        }),
        columns: features.iter().map(|&column| table.names[column].clone()).collect(),
        label_column: table.names[label].clone(),
        labels: labels(&table, label, &cells, reading)?,
    })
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

/// The column named as one, or else the last with a few different words, or else the last.
fn likeliest_label(table: &Table) -> usize {
    let words: Vec<_> = (0..table.width()).filter(|&column| !table.is_numeric(column)).collect();
    let repeats = |&&column: &&usize| {
        (2..table.rows.len().min(limits::CLASSES)).contains(&table.variety(column))
    };
    let is_remark = |column| words.contains(&column) && table.variety(column) == 1;
    let filled = (0..table.width()).filter(|&column| !table.is_blank(column));
    // The same word in every row is a remark, unless the table has no other label to offer.
    let last = filled.max_by_key(|&column| column < 3 || !is_remark(column));
    table.named(LABEL_NAMES).or(words.iter().rfind(repeats).copied()).or(last).unwrap_or(0)
}

fn labels(
    table: &Table,
    column: usize,
    cells: &LabelCells,
    reading: &mut Reading,
) -> Result<Labels, ReadError> {
    let name = &table.names[column];
    if table.is_numeric(column) {
        let classes = cells.classes(name, &mut Reading::default()).ok();
        let names = classes.map_or(Vec::new(), |classes| classes.names);
        let is_whole = |name: &String| name.parse::<i32>().is_ok() || !is_number(name);
        let likely = match names.len() {
            1..=2 => true,
            3..=MOST_NUMBERED_CLASSES => names.iter().all(is_whole),
            _ => false,
        };
        if !reading.switch("classes", "The labels are classes", likely) {
            return cells.numbers(Numbers::new(table, column), reading).map(Labels::Numbers);
        }
        if let Some(word) = names.iter().find(|name| !is_number(name)) {
            reading
                .warn(format!("Among labels that are numbers, {} is a class too.", quoted(word)));
        }
    }
    cells.classes(name, reading).map(Labels::Classes)
}

//! Texts with a class each: a table with a column for either, or fastText's lines of
//! `__label__pos A fine film`.

use serde::{Deserialize, Serialize};

use crate::classes::Classes;
use crate::input::{File, ReadError, Reading, whole_text};
use crate::limits;
use crate::packed::Packed;
use crate::points::LABEL_NAMES;
use crate::table::Table;
use crate::table::rows::SEPARATORS;

const TEXT_NAMES: &[&str] = &["text", "review", "sentence", "message", "comment", "tweet"];
const FASTTEXT: &str = "__label__";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LabelledTexts {
    pub texts: Vec<String>,
    pub classes: Classes,
}

impl Packed for LabelledTexts {
    const NAME: &'static str = "labelled texts";
}

pub fn read(files: &[File], reading: &mut Reading) -> Result<LabelledTexts, ReadError> {
    let mut text =
        whole_text(File::pick(files, reading)?, "a table", limits::TABLE_BYTES, reading)?;
    if text.trim_start().starts_with(FASTTEXT) {
        text = text.lines().map(fasttext_as_row).collect();
    }
    let mut table = Table::parse(&text, &SEPARATORS[..4], starts_with_header, reading)?;
    let likeliest = likeliest_columns(&table);
    let text = table.choose(reading, "text-column", "Text", likeliest.0);
    let label = table.choose(reading, "label-column", "Label", likeliest.1);
    if text == label {
        return Err(ReadError::Layout(
            "The text and the label must be two different columns".into(),
        ));
    }
    table.require(&[text, label], reading)?;
    let classes = table.classes(label, reading)?;
    Ok(LabelledTexts { texts: table.column(text).map(String::from).collect(), classes })
}

fn fasttext_as_row(line: &str) -> String {
    let (label, text) = line.trim().split_once([' ', '\t']).unwrap_or((line, ""));
    format!("{}\t\"{}\"\n", label.trim_start_matches(FASTTEXT), text.replace('"', "\"\""))
}

/// The texts are the longest cells, and the labels those that vary least.
fn likeliest_columns(table: &Table) -> (usize, usize) {
    let columns = 0..table.width();
    let longest =
        columns.clone().max_by_key(|&column| table.column(column).map(str::len).sum::<usize>());
    let text = table.named(TEXT_NAMES).or(longest).unwrap_or(0);
    let others = columns.rev().filter(|&column| column != text);
    let plainest = others.min_by_key(|&column| (table.variety(column) < 2, table.variety(column)));
    (text, table.named(LABEL_NAMES).or(plainest).unwrap_or(0))
}

/// Failing a known name, a header is a short first row whose label no other row has.
fn starts_with_header(table: &Table) -> bool {
    let (text, label) = likeliest_columns(table);
    let first = &table.rows[0].cells;
    let stands_alone = table.column(label).skip(1).all(|other| other != first[label]);
    let others_repeat = table.variety(label) < table.rows.len();
    table.first_row_has(LABEL_NAMES)
        || table.has_words_above_numbers()
        || (stands_alone && table.first_row_has(TEXT_NAMES))
        || (stands_alone && others_repeat && !first[text].contains(' '))
}

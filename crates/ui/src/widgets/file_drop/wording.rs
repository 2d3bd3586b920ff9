//! The words for what the file job reports as data.

use std::ops::RangeInclusive;

use formats::input::counted;
use formats::preview::{LeftOut, TablePreview};
use runtime::files::{Excess, FileKind};

use crate::numbers::whole;

/// The widget's label, and what its file should hold.
pub fn label_and_hint(kind: FileKind) -> (&'static str, &'static str) {
    match kind {
        FileKind::Plane => ("Your own points", "a table of x, y and a label"),
        FileKind::Points => ("Your own table", "a table of features and a label"),
        FileKind::Images => ("Your own images", "images and labels as IDX, CSV or NumPy files"),
        FileKind::Network => ("A saved network", "a safetensors file"),
        FileKind::Classifier => ("A saved classifier", "a safetensors file that this lab saved"),
        FileKind::LabelledTexts => ("Your own labelled texts", "a table of texts and labels"),
        FileKind::Baskets => ("Your own baskets", "a table of baskets and items"),
        FileKind::Documents => ("Your own documents", "text files, or one with a document a line"),
        FileKind::Corpus => ("Your own text", "one or many text files"),
        FileKind::Vectors => ("Your own vectors", "word2vec, GloVe, fastText or Projector files"),
        FileKind::WordList => ("Your own test", "rated pairs, or four words a line"),
        FileKind::Selection => ("Words to select", "a saved selection, or a word a line"),
    }
}

/// Why the lab cannot use a file.
pub fn refusal(kind: FileKind, excess: Excess) -> String {
    let (row, column) = match kind {
        FileKind::Plane => ("point", "feature"),
        FileKind::Images => ("image", "pixel"),
        FileKind::Network => ("layer", "input"),
        FileKind::Vectors => ("word", "dimension"),
        FileKind::LabelledTexts => ("text", "column"),
        _ => ("row", "feature"),
    };
    let outside = |count, range: RangeInclusive<usize>, noun| {
        let takes = match range.into_inner() {
            (low, high) if low == high => counted(high, noun),
            (0, high) => format!("up to {}", counted(high, noun)),
            (low, usize::MAX) => format!("at least {}", counted(low, noun)),
            (low, high) => format!("from {} to {}", whole(low), counted(high, noun)),
        };
        format!("This lab takes {takes}, and the file has {}.", counted(count, noun))
    };
    match excess {
        Excess::Rows(count, range) => outside(count, range, row),
        Excess::Columns(count, range) => outside(count, range, column),
        Excess::Outputs(count, range) => outside(count, range, "output"),
        Excess::Classes(1, _) => "It has only one class, so there is nothing to tell apart.".into(),
        Excess::Classes(count, range) => outside(count, range, "class"),
        Excess::SmallClass { name, rows, fewest } => {
            format!(
                "Too few {row}s have the label “{name}”: {rows}. A class needs at least {fewest}."
            )
        }
        Excess::NoClasses => "This lab tells classes apart, but the labels are amounts.".into(),
        Excess::Value { found, largest } => {
            format!("A value of {found:e} is too large to compute with. The limit is {largest:e}.")
        }
    }
}

/// "Used 712 rows. Left out: 179 incomplete rows."
pub fn row_counts(table: &TablePreview) -> String {
    let reason = |&(reason, rows): &(LeftOut, usize)| {
        let noun = match reason {
            LeftOut::Title => "title line",
            LeftOut::Units => "units row",
            LeftOut::Comment => "comment",
            LeftOut::RepeatedHeader => "repeated header",
            LeftOut::Total => "totals row",
            LeftOut::Incomplete => "incomplete row",
        };
        counted(rows, noun)
    };
    let reasons: Vec<_> = table.rows_left_out.iter().map(reason).collect();
    let left_out = if reasons.is_empty() { "none".into() } else { reasons.join(", ") };
    format!("Used {}. Left out: {left_out}.", counted(table.rows_used, "row"))
}

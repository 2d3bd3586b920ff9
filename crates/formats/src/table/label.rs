//! Guessing which column is the label. A column of a few classes beats a count or a measurement.

use super::Table;
use crate::limits;

pub(crate) const LABEL_NAMES: &[&str] =
    &["label", "labels", "class", "target", "sentiment", "category", "species", "outcome"];
/// These name a label only above a column of a few classes.
const OUTCOME_NAMES: &[&str] = &["diagnosis", "result", "survived", "churn", "polarity"];
/// A column of numbers with more different values than this is a target for regression.
pub(crate) const MOST_NUMBERED_CLASSES: usize = 10;
/// In fewer rows than this, measurements may repeat by chance.
const FEWEST_ROWS: usize = 8;

impl Table {
    /// The column called `label`, `airline_sentiment` or the like.
    pub fn named_label(&self) -> Option<usize> {
        let ending_in = |names| {
            (0..self.width()).find(|&it| self.name_ends_with(it, names) && self.has_classes(it))
        };
        let named = self.named(LABEL_NAMES).or_else(|| ending_in(LABEL_NAMES));
        // Beside `survived`, `class` is the ticket's.
        let is_sure = |&column: &usize| !self.name_ends_with(column, &["class", "category"]);
        named.filter(is_sure).or_else(|| ending_in(OUTCOME_NAMES)).or(named)
    }

    /// For a table of features: the columns that may be the label, likeliest first.
    pub fn likely_labels(&self) -> Vec<usize> {
        // The same word in every row is a remark, unless the table has no other label to offer.
        let is_remark =
            |column| column > 2 && !self.is_numeric(column) && self.variety(column) == 1;
        let is_data = |&column: &usize| !self.is_blank(column) && !is_remark(column);
        let columns: Vec<_> = (0..self.width()).filter(is_data).collect();
        let not_ids = || columns.iter().copied().filter(|&it| !self.is_id(it));
        let (first, last) = (not_ids().next(), not_ids().next_back());

        let has_numbered = |column: usize, most: usize| {
            self.rows.len() >= FEWEST_ROWS
                && self.is_numeric(column)
                && self.has_classes(column)
                && self.variety(column) <= most
                && !self.is_count(column)
        };
        let has_words = |&column: &usize| {
            !self.is_numeric(column)
                && self.is_mostly_filled(column)
                && (2..self.rows.len().min(limits::CLASSES)).contains(&self.variety(column))
        };
        let from_the_right = || columns.iter().copied().rev();
        let guesses = [
            self.named_label(),
            last.filter(|&it| has_numbered(it, 2)),
            // An outcome often stands right after the id.
            first.filter(|&column| column > 0 && has_numbered(column, 2)),
            from_the_right().find(|column| has_words(column) && self.has_classes(*column)),
            from_the_right().find(has_words),
            last.filter(|&column| self.named(&["x", "y"]) == Some(column)),
            last.filter(|&column| has_numbered(column, MOST_NUMBERED_CLASSES)),
            first.filter(|&column| self.width() > 3 && has_numbered(column, MOST_NUMBERED_CLASSES)),
            from_the_right().find(|&column| has_numbered(column, 2)),
        ];
        guesses.into_iter().flatten().chain(from_the_right()).collect()
    }
}

//! A table as the student sees it before using it: its first rows, the role of each column, and
//! how many rows were used. A link can hold the student's choices.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::input::Answers;

/// What a column is used for. Links use these names.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    #[strum(message = "Ignored")]
    Ignored,
    #[strum(message = "Label")]
    Label,
    #[strum(message = "Feature")]
    Feature,
    /// A feature that becomes a column of 0s and 1s for each of its values.
    #[strum(message = "Category")]
    Category,
    #[strum(message = "Across")]
    X,
    #[strum(message = "Up")]
    Y,
    #[strum(message = "Text")]
    Text,
    #[strum(message = "Basket")]
    Basket,
    #[strum(message = "Item")]
    Item,
    #[strum(message = "First word")]
    First,
    #[strum(message = "Second word")]
    Second,
    #[strum(message = "Rating")]
    Rating,
    #[strum(message = "Words")]
    Word,
}

impl Role {
    pub fn label(self) -> &'static str {
        self.get_message().unwrap_or_default()
    }

    /// The answer that gives this role to a column, counted from 0.
    pub fn answer(self, column: usize) -> (String, usize) {
        (format!("role-{column}"), self as usize)
    }
}

/// Why a row was not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LeftOut {
    Title,
    Units,
    Comment,
    RepeatedHeader,
    Total,
    Incomplete,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    pub role: Role,
    /// Its cells in the first rows.
    pub cells: Vec<String>,
    /// How many rows were left out because this was the first column that they lack.
    pub gaps: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TablePreview {
    pub columns: Vec<Column>,
    /// The roles that a column of this kind of table can have.
    pub roles: Vec<Role>,
    /// 0 if an error ended the pass over the rows.
    pub rows_used: usize,
    pub rows_left_out: Vec<(LeftOut, usize)>,
}

impl TablePreview {
    pub(crate) fn leave_out(&mut self, reason: LeftOut, rows: usize) {
        self.rows_left_out.extend((rows > 0).then_some((reason, rows)));
    }
}

/// Marks an answer that names its column, where `role-3` would count it.
pub(crate) const NAMED_COLUMN: &str = "role:";

/// Reads choices such as `Survived:label,Name:ignored,skip:0`. Each is a column and its role, or a
/// question's key and the number of its answer. The error is the first part that is neither.
///
/// ```
/// let answers = formats::preview::parse_choices("Age:ignored,header:1").unwrap();
/// assert_eq!(answers, [("role:Age".into(), 0), ("header".into(), 1)]);
/// ```
pub fn parse_choices(text: &str) -> Result<Answers, &str> {
    let parse = |part: &str| {
        let (name, value) = part.rsplit_once(':')?;
        let name = name.trim().replace("%2C", ",");
        match value.trim().parse::<Role>() {
            Ok(role) => Some((format!("{NAMED_COLUMN}{name}"), role as usize)),
            Err(_) => Some((name, value.trim().parse().ok()?)),
        }
    };
    let parts = text.split(',').filter(|part| !part.trim().is_empty());
    parts.map(|part| parse(part).ok_or(part)).collect()
}

/// The text that [`parse_choices`] reads. Columns go by name where they can, so that the choices
/// also fit a file that has them in another order.
pub fn write_choices(answers: &Answers, table: &TablePreview) -> String {
    let name_of = |column: &str| {
        let name = &table.columns.get(column.parse::<usize>().ok()?)?.name;
        let is_alone = table.columns.iter().filter(|other| other.name == *name).count() == 1;
        is_alone.then_some(name.as_str())
    };
    let write = |(key, answer): &(String, usize)| {
        let name = key.strip_prefix(NAMED_COLUMN).or_else(|| name_of(key.strip_prefix("role-")?));
        match name.zip(Role::VARIANTS.get(*answer)) {
            Some((name, role)) => format!("{}:{}", name.replace(',', "%2C"), <&str>::from(role)),
            None => format!("{key}:{answer}"),
        }
    };
    answers.iter().map(write).collect::<Vec<_>>().join(",")
}

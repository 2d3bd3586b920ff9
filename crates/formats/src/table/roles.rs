//! Giving each column its role: first as the student or a link says, and then by a reader's guesses.

use strum::VariantArray;

use super::rows::Row;
use crate::input::{ReadError, ReadLog, quoted};
use crate::preview::{Column, NAMED_COLUMN, Role};

const PREVIEW_ROWS: usize = 8;
const PREVIEW_LETTERS: usize = 80;

/// `None` for a column that has no role yet.
pub(crate) struct Roles(Vec<Option<Role>>);

impl Roles {
    /// Starts the preview. One column at most has each role in `single`, and any number those in
    /// `shared`.
    pub fn new(
        names: &[String],
        rows: &[Row],
        single: &[Role],
        shared: &[Role],
        log: &mut ReadLog,
    ) -> Self {
        let column = |(index, name): (usize, &String)| {
            let cell = |row: &Row| shortened(row.cells.get(index).map_or("", |cell| cell));
            let cells = rows.iter().take(PREVIEW_ROWS).map(cell).collect();
            Column { name: name.clone(), role: Role::Ignored, cells, gaps: 0 }
        };
        log.table.columns = names.iter().enumerate().map(column).collect();
        log.table.roles = [single, shared, &[Role::Ignored]].concat();

        let mut roles = Self(vec![None; names.len()]);
        for (key, answer) in log.answers.clone() {
            let Some((column, role)) = meaning(&key, answer, names, log) else { continue };
            if column < names.len() && log.table.roles.contains(&role) {
                if let Some(before) = roles.find(role).filter(|_| single.contains(&role)) {
                    (roles.0[before], log.table.columns[before].role) = (None, Role::Ignored);
                }
                roles.set(column, role, log);
            }
        }
        roles
    }

    pub fn of(&self, column: usize) -> Option<Role> {
        self.0[column]
    }

    pub fn find(&self, role: Role) -> Option<usize> {
        self.0.iter().position(|&own| own == Some(role))
    }

    pub fn set(&mut self, column: usize, role: Role, log: &mut ReadLog) {
        (self.0[column], log.table.columns[column].role) = (Some(role), role);
    }

    /// The column that has this role. If none has, it goes to the first of `likeliest` that is free.
    pub fn one(
        &mut self,
        role: Role,
        likeliest: impl IntoIterator<Item = usize>,
        log: &mut ReadLog,
    ) -> Result<usize, ReadError> {
        let mut columns = likeliest.into_iter().chain(0..self.0.len());
        let column = self.find(role).or_else(|| columns.find(|&column| self.0[column].is_none()));
        let lacking = || ReadError::Layout(format!("No column has the role “{}”", role.label()));
        let column = column.ok_or_else(lacking)?;
        self.set(column, role, log);
        let names = log.table.columns.iter().map(|column| column.name.clone()).collect();
        log.show_question(&format!("{}-column", <&str>::from(role)), role.label(), names, column);
        Ok(column)
    }
}

/// The column and the role that an answer is about, if it is about one.
fn meaning(key: &str, answer: usize, names: &[String], log: &mut ReadLog) -> Option<(usize, Role)> {
    if let Some(name) = key.strip_prefix(NAMED_COLUMN) {
        let alike = || names.iter().position(|own| own.to_lowercase() == name.to_lowercase());
        let column = names.iter().position(|own| own == name).or_else(alike);
        if column.is_none() {
            log.warn(format!("The link names a column {}, which this file lacks.", quoted(name)));
        }
        return Some((column?, *Role::VARIANTS.get(answer)?));
    }
    match key.split_once('-')? {
        ("role", column) => Some((column.parse().ok()?, *Role::VARIANTS.get(answer)?)),
        ("use", column) => {
            Some((column.parse().ok()?, *[Role::Ignored, Role::Feature].get(answer)?))
        }
        (role, "column") => Some((answer, role.parse().ok()?)),
        _ => None,
    }
}

fn shortened(cell: &str) -> String {
    match cell.char_indices().nth(PREVIEW_LETTERS) {
        Some((end, _)) => format!("{}…", &cell[..end]),
        None => cell.into(),
    }
}

//! Turns a Python file of the site into a Jupyter notebook. `docs/notebooks.md` has the format.

use js_sys::JSON;
use runtime::Artefact;

use crate::store::asset;

const PARTS: &str = "from chalknet_";

/// A value, written as Python.
#[derive(Clone, Debug, PartialEq)]
pub struct Python(String);

impl Python {
    /// The name of a data file, and its address if the site has it.
    pub fn file(id: &str) -> Self {
        let address = (!Artefact::is_own(id)).then(|| asset(&format!("static/data/{id}.bin")));
        Self(format!("({}, {})", quoted(&file_name(id)), Self::from(address.as_deref()).0))
    }

    pub fn list<T: Into<Self>>(values: impl IntoIterator<Item = T>) -> Self {
        let values: Vec<_> = values.into_iter().map(|value| value.into().0).collect();
        Self(format!("[{}]", values.join(", ")))
    }
}

impl From<&str> for Python {
    fn from(text: &str) -> Self {
        Self(quoted(text))
    }
}

impl From<bool> for Python {
    fn from(value: bool) -> Self {
        Self(if value { "True" } else { "False" }.into())
    }
}

impl From<f32> for Python {
    fn from(value: f32) -> Self {
        Self(format!("{value:?}"))
    }
}

impl From<usize> for Python {
    fn from(value: usize) -> Self {
        Self(value.to_string())
    }
}

impl From<u32> for Python {
    fn from(value: u32) -> Self {
        Self(value.to_string())
    }
}

impl<T: Into<Self>> From<Option<T>> for Python {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self("None".into()), Into::into)
    }
}

/// What a lab puts into its notebook.
#[derive(Clone, Debug, PartialEq)]
pub struct Notebook {
    /// The Python file's path in the repository.
    pub path: &'static str,
    /// A new value for each of these names in its `settings` cells.
    pub settings: Vec<(&'static str, Python)>,
    /// The ids of the data that it reads.
    pub data: Vec<String>,
}

impl Notebook {
    /// `source` must have its parts pasted in: see [`next_part`].
    pub fn to_json(&self, source: &str) -> String {
        let cell = |cell: &str| {
            let (kind, body) = cell.split_once('\n').unwrap_or_default();
            let lines = body.trim().lines();
            let (start, lines): (_, Vec<String>) = match kind.trim() {
                "[markdown]" => (
                    r#""cell_type": "markdown""#,
                    lines.map(|line| line.get(2..).unwrap_or_default().into()).collect(),
                ),
                kind => (
                    r#""cell_type": "code", "execution_count": null, "outputs": []"#,
                    lines.map(|line| self.filled(line, kind == "settings")).collect(),
                ),
            };
            format!(r#"{{{start}, "metadata": {{}}, "source": {}}}"#, quoted(&lines.join("\n")))
        };
        let cells: Vec<_> = source.split("# %%").skip(1).map(cell).collect();
        let kernel = r#"{"name": "python3", "display_name": "Python 3", "language": "python"}"#;
        format!(
            r#"{{"nbformat": 4, "nbformat_minor": 4, "metadata": {{"kernelspec": {kernel}}}, "cells": [{}]}}"#,
            cells.join(",\n")
        )
    }

    /// `RATE = 0.1  # A comment.` gets its new value, and keeps its comment.
    fn filled(&self, line: &str, is_setting: bool) -> String {
        let name = line.split([' ', ':']).next();
        let setting = self.settings.iter().find(|setting| is_setting && Some(setting.0) == name);
        match setting.zip(line.split_once(" = ")) {
            Some(((_, Python(value)), (start, old))) => {
                format!("{start} = {value}{}", old.find("  #").map_or("", |at| &old[at..]))
            }
            None => line.into(),
        }
    }
}

/// The first line that imports a shared part, and that part's path. Its text replaces the line.
pub fn next_part(source: &str) -> Option<(&str, String)> {
    let line = source.lines().find(|line| line.starts_with(PARTS))?;
    Some((line, format!("static/notebooks/{}.py", line.split(' ').nth(1)?)))
}

pub fn file_name(id: &str) -> String {
    crate::export::file_name(id, "bin")
}

/// A JSON string is a Python string too, so a student's text stays text in both.
fn quoted(text: &str) -> String {
    JSON::stringify(&text.into()).map(String::from).unwrap_or_default()
}

//! Handing a file to the student.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlAnchorElement, Url};

/// One cell of a table that may be saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    Number(f32),
}

impl From<f32> for Cell {
    fn from(value: f32) -> Self {
        Self::Number(value)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// Headings, then rows.
pub fn table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [Cell; N]>,
) -> Vec<Vec<Cell>> {
    [headings.map(Cell::from)].into_iter().chain(rows).map(Vec::from).collect()
}

/// Rows as CSV, with the byte-order mark that tells Excel it is UTF-8.
pub fn csv(rows: &[Vec<Cell>]) -> String {
    let field = |cell: &Cell| match cell {
        Cell::Number(value) if value.is_finite() => value.to_string(),
        Cell::Number(_) => String::new(),
        Cell::Text(text) => {
            // A spreadsheet would run `=1+1`; after an apostrophe it is text.
            let runs = text.trim_start().starts_with(['=', '+', '-', '@'])
                || text.starts_with(['\t', '\r']);
            let text = format!("{}{text}", if runs { "'" } else { "" });
            if text.contains([',', ';', '"', '\t', '\r', '\n']) {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text
            }
        }
    };
    let lines = rows.iter().map(|row| row.iter().map(field).collect::<Vec<_>>().join(",") + "\r\n");
    lines.fold("\u{feff}".to_owned(), |file, line| file + &line)
}

/// A file name from a title: `Loss by epoch` gives `loss-by-epoch.csv`.
pub fn file_name(title: &str, extension: &str) -> String {
    let words =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
    format!("{}.{extension}", if stem.is_empty() { "chalknet" } else { &stem })
}

pub fn save(name: &str, bytes: &[u8]) {
    save_blob(name, &blob(bytes));
}

pub fn blob(bytes: &[u8]) -> Blob {
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).expect_throw("a blob")
}

pub fn save_blob(name: &str, blob: &Blob) {
    // Without a type, some browsers guess one and add its extension to the name.
    let typed =
        blob.slice_with_f64_and_f64_and_content_type(0.0, blob.size(), "application/octet-stream");
    let url =
        typed.and_then(|blob| Url::create_object_url_with_blob(&blob)).expect_throw("an address");
    let link: HtmlAnchorElement =
        document().create_element("a").expect_throw("a link").unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_stay_text_and_numbers_stay_numbers() {
        let row =
            vec!["=1+1".into(), " @a".into(), "say \"a,b\"".into(), (-0.5).into(), f32::NAN.into()];
        assert_eq!(csv(&[row]), "\u{feff}'=1+1,' @a,\"say \"\"a,b\"\"\",-0.5,\r\n");
    }

    #[test]
    fn a_title_cannot_name_a_folder() {
        assert_eq!(file_name("../Loss, by epoch", "csv"), "loss-by-epoch.csv");
    }
}

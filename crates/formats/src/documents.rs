//! Named texts. Several files are a document each; a single file is cut into lines or paragraphs.

use serde::{Deserialize, Serialize};

use crate::input::{File, Occurrences, ReadError, Reading, quoted, whole_text};
use crate::limits;
use crate::packed::Packed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// The file's name, or "Line 3".
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Documents(pub Vec<Document>);

impl Packed for Documents {
    const NAME: &'static str = "documents";
}

pub fn read(files: &[File], reading: &mut Reading) -> Result<Documents, ReadError> {
    File::check_total(files, limits::DOCUMENTS_BYTES)?;
    let units = ["Line", "Paragraph", "File"];
    let unit = units[reading.choose_among(
        "unit",
        "One document a",
        &units,
        if files.len() > 1 { 2 } else { 0 },
    )];
    let (mut documents, mut empty, mut size) = (Vec::new(), Occurrences::default(), 0);
    for file in files {
        let text = whole_text(file, "plain text", limits::DOCUMENTS_BYTES, reading)
            .map_err(|error| file.blame(error))?;
        size += text.len();
        ReadError::unless_within(
            size / 1_000_000,
            limits::DOCUMENTS_BYTES as usize / 1_000_000,
            "MB of data",
        )?;
        if text.trim().is_empty() {
            empty.note(|| quoted(&file.name));
        } else if unit == "File" {
            documents.push(Document { name: file.name.clone(), text: text.trim().into() });
        } else {
            let prefix =
                if files.len() > 1 { format!("{}, line", file.name) } else { "Line".into() };
            cut(&text, &prefix, unit == "Paragraph", &mut documents)?;
        }
    }
    if documents.is_empty() {
        return Err(ReadError::Empty);
    }
    empty.report(reading, "Skipped", "empty file", "");
    Ok(Documents(documents))
}

/// Adds a document for each line, or each run of lines, named by where it starts.
fn cut(
    text: &str,
    prefix: &str,
    joins: bool,
    documents: &mut Vec<Document>,
) -> Result<(), ReadError> {
    let mut in_paragraph = false;
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        match documents.last_mut() {
            _ if line.is_empty() => {}
            Some(last) if in_paragraph => last.text.extend([" ", line]),
            _ => documents.push(Document { name: format!("{prefix} {number}"), text: line.into() }),
        }
        in_paragraph = joins && !line.is_empty();
        ReadError::unless_within(documents.len(), limits::DOCUMENTS, "documents")?;
    }
    Ok(())
}

//! Named texts. Several files are a document each; a single file is cut into lines or paragraphs.

use serde::{Deserialize, Serialize};

use crate::input::{File, Occurrences, ReadError, ReadLog, quoted};
use crate::limits;
use crate::packed::Packed;
use crate::prose::Prose;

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

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Line,
    Paragraph,
    File,
}

pub fn read(files: &[File], log: &mut ReadLog) -> Result<Documents, ReadError> {
    File::check_total(files, limits::DOCUMENTS_BYTES)?;
    let mut builder = Builder { several: files.len() > 1, documents: Vec::new(), size: 0 };
    let mut empty = Occurrences::default();
    for file in files {
        let before = builder.documents.len();
        builder.add_file(file, log).map_err(|error| file.name_in(error))?;
        if builder.documents.len() == before {
            empty.note(|| quoted(&file.name));
        }
    }
    if builder.documents.is_empty() {
        return Err(ReadError::Empty);
    }
    empty.report(log, "Skipped", "empty file", "");
    Ok(Documents(builder.documents))
}

struct Builder {
    several: bool,
    documents: Vec<Document>,
    size: u64,
}

impl Builder {
    fn add_file(&mut self, file: &File, log: &mut ReadLog) -> Result<(), ReadError> {
        let prose = Prose::open(file, limits::DOCUMENTS_BYTES, log)?;
        let is_wrapped = prose.is_book;
        let likeliest = if self.several { 2 } else { is_wrapped.into() };
        let unit =
            log.choose_among("unit", "One document a", &["Line", "Paragraph", "File"], likeliest);
        let unit = [Unit::Line, Unit::Paragraph, Unit::File][unit];
        // Whether the next line belongs to the last document.
        let mut is_open = false;
        prose.each_line(log, |number, line| {
            self.size += line.len() as u64 + 1;
            ReadError::unless_bytes_within(self.size, limits::DOCUMENTS_BYTES)?;
            match (self.documents.last_mut().filter(|_| is_open), unit) {
                (Some(last), Unit::File) if is_wrapped => unwrap_line(&mut last.text, line.trim()),
                (Some(last), Unit::File) => last.text.extend(["\n", line]),
                _ if line.trim().is_empty() => is_open = false,
                (Some(last), _) => last.text.extend([" ", line.trim()]),
                (None, _) => {
                    self.start(unit, &file.name, number, line)?;
                    is_open = unit != Unit::Line;
                }
            }
            Ok(())
        })?;
        if let Some(Document { text, .. }) = self.documents.last_mut() {
            text.truncate(text.trim_end().len());
            text.shrink_to_fit();
        }
        Ok(())
    }

    /// A document is named by where it starts.
    fn start(
        &mut self,
        unit: Unit,
        file: &str,
        number: usize,
        line: &str,
    ) -> Result<(), ReadError> {
        let (name, text) = match unit {
            Unit::File => (file.into(), line.trim_start()),
            _ if self.several => (format!("{file}, line {number}"), line.trim()),
            _ => (format!("Line {number}"), line.trim()),
        };
        self.documents.push(Document { name, text: text.into() });
        ReadError::unless_within(self.documents.len(), limits::DOCUMENTS, "documents")
    }
}

/// Adds a line so that each paragraph becomes one line of `text`.
fn unwrap_line(text: &mut String, line: &str) {
    if !text.ends_with('\n') {
        text.push(if line.is_empty() { '\n' } else { ' ' });
    }
    text.push_str(line);
}

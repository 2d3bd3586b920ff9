//! Named texts. Several files are a document each; a single file is cut into lines or paragraphs.

use serde::{Deserialize, Serialize};

use crate::input::{File, Lines, Occurrences, ReadError, Reading, quoted};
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

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Line,
    Paragraph,
    File,
}

pub fn read(files: &[File], reading: &mut Reading) -> Result<Documents, ReadError> {
    File::check_total(files, limits::DOCUMENTS_BYTES)?;
    let (units, several) = (["Line", "Paragraph", "File"], files.len() > 1);
    let unit = reading.choose_among("unit", "One document a", &units, if several { 2 } else { 0 });
    let unit = [Unit::Line, Unit::Paragraph, Unit::File][unit];
    let mut gathered = Gathered { unit, several, documents: Vec::new(), size: 0 };
    let mut empty = Occurrences::default();
    for file in files {
        let before = gathered.documents.len();
        gathered.add_file(file, reading).map_err(|error| file.blame(error))?;
        if gathered.documents.len() == before {
            empty.note(|| quoted(&file.name));
        }
    }
    if gathered.documents.is_empty() {
        return Err(ReadError::Empty);
    }
    empty.report(reading, "Skipped", "empty file", "");
    Ok(Documents(gathered.documents))
}

struct Gathered {
    unit: Unit,
    several: bool,
    documents: Vec<Document>,
    size: u64,
}

impl Gathered {
    fn add_file(&mut self, file: &File, reading: &mut Reading) -> Result<(), ReadError> {
        let mut lines = Lines::open(file, "plain text", limits::DOCUMENTS_BYTES)?;
        // Whether the next line belongs to the last document.
        let mut is_open = false;
        while let Some((number, line)) = lines.next()? {
            self.size += line.len() as u64 + 1;
            let megabytes = [self.size, limits::DOCUMENTS_BYTES].map(|n| (n / 1_000_000) as usize);
            ReadError::unless_within(megabytes[0], megabytes[1], "MB of data")?;
            match (self.documents.last_mut().filter(|_| is_open), self.unit) {
                (Some(last), Unit::File) => last.text.extend(["\n", line]),
                _ if line.trim().is_empty() => is_open = false,
                (Some(last), _) => last.text.extend([" ", line.trim()]),
                (None, unit) => {
                    self.start(&file.name, number, line)?;
                    is_open = unit != Unit::Line;
                }
            }
        }
        if let Some(Document { text, .. }) = self.documents.last_mut() {
            text.truncate(text.trim_end().len());
            text.shrink_to_fit();
        }
        lines.finish(reading);
        Ok(())
    }

    /// A document is named by where it starts.
    fn start(&mut self, file: &str, number: usize, line: &str) -> Result<(), ReadError> {
        let (name, text) = match self.unit {
            Unit::File => (file.into(), line.trim_start()),
            _ if self.several => (format!("{file}, line {number}"), line.trim()),
            _ => (format!("Line {number}"), line.trim()),
        };
        self.documents.push(Document { name, text: text.into() });
        ReadError::unless_within(self.documents.len(), limits::DOCUMENTS, "documents")
    }
}

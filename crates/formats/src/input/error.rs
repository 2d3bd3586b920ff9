//! Why a file was refused.

use std::io;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReadError {
    #[error("It is empty.")]
    Empty,
    #[error("This is {found}, not {wanted}.{advice}")]
    Foreign { found: &'static str, wanted: &'static str, advice: &'static str },
    #[error("It has more than {} {unit}, which is the limit.", thousands(*limit))]
    TooLarge { limit: u64, unit: &'static str },
    #[error("The problem is on line {line}: {cause}.")]
    Line { line: usize, cause: String },
    #[error("The problem is on line {line}, {}: {cause}.", column_called(column))]
    Cell { line: usize, column: String, cause: String },
    #[error("Every row must be as long as the others, but line {line} has {}, not {wanted}.{advice}", counted(*found, "value"))]
    Width { line: usize, found: usize, wanted: usize, advice: &'static str },
    /// The file as a whole is not laid out as its kind must be.
    #[error("{0}.")]
    Layout(String),
    /// The format takes two files, and this one is missing.
    #[error("This format comes as two files. Add the {0}, or choose both together.")]
    Missing(&'static str),
    #[error("The {0} is damaged or cut short. Download or save it again.")]
    Damaged(&'static str),
    #[error("The browser could not read it. If it has changed or moved, choose it again.")]
    Unreadable,
    #[error("In {}: {cause}", quoted(name))]
    InFile { name: String, cause: Box<ReadError> },
}

impl ReadError {
    pub(crate) fn unless_within(
        count: usize,
        limit: usize,
        unit: &'static str,
    ) -> Result<(), Self> {
        if count <= limit { Ok(()) } else { Err(Self::TooLarge { limit: limit as u64, unit }) }
    }

    pub(crate) fn unless_bytes_within(size: u64, limit: u64) -> Result<(), Self> {
        let too_large = Self::TooLarge { limit: limit / 1_000_000, unit: "MB of data" };
        if size <= limit { Ok(()) } else { Err(too_large) }
    }

    /// Our own error, if a library only passed it on. Otherwise the library found damage.
    pub(crate) fn of_io(error: io::Error, format: &'static str) -> Self {
        error.downcast().unwrap_or(Self::Damaged(format))
    }
}

impl From<ReadError> for io::Error {
    fn from(error: ReadError) -> Self {
        Self::other(error)
    }
}

/// A table without a header has columns called "column 1" and so on.
pub(crate) fn column_called(name: &str) -> String {
    match name.strip_prefix("column ").map(str::parse::<usize>) {
        Some(Ok(_)) => name.into(),
        _ => format!("column {}", quoted(name)),
    }
}

/// A piece of the file, short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

/// `400,000`
pub(crate) fn thousands(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", thousands(count / 1000), count % 1000),
    }
}

/// `1 word`, `2,000 words`, `2 classes`
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", thousands(count as u64))
}

//! What every reader uses: files as streams of bytes, then as lines, and a log of what was guessed.

mod archive;
mod compressed;
mod entries;
mod error;
mod file;
mod lines;
mod log;
mod stream;
mod wrong_format;

pub use entries::{Entry, EntryLimits, entries};
pub use error::ReadError;
pub use error::counted;
pub(crate) use error::{column_called, quoted, thousands};
pub use file::{File, Source};
pub(crate) use lines::{Lines, as_utf8, whole_text};
pub(crate) use log::Occurrences;
pub use log::{Answers, Question, ReadLog};
pub(crate) use stream::Stream;

#[allow(deprecated)]
pub use crate::released::Reading;

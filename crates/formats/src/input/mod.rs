//! What every reader stands on: files as streams of bytes, then as lines, and the conversation with
//! the student about them.

mod error;
mod file;
mod foreign;
mod inflate;
mod lines;
mod reading;
mod stream;
mod zip;

pub use error::ReadError;
pub use error::counted;
pub(crate) use error::{column_called, quoted, thousands};
pub use file::{File, Source};
pub(crate) use lines::{Lines, as_utf8, whole_text};
pub(crate) use reading::Occurrences;
pub use reading::{Answers, Question, Reading};
pub(crate) use stream::Stream;

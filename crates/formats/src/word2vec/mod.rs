//! Word vectors as other tools save them.
//!
//! | format                    | layout                                                               |
//! | ------------------------- | -------------------------------------------------------------------- |
//! | word2vec text, fastText   | a header `words dimensions`, then a word and its values on each line |
//! | GloVe                     | the same without the header                                          |
//! | word2vec binary           | the header, then each word, a space and little-endian `f32` values   |
//! | the Embedding Projector's | values alone in one tab-separated file, and words in another         |
//!
//! ```
//! use formats::input::{File, ReadLog};
//! let bytes = b"cat 1 0\nkitten 0.8 0.6\n".to_vec();
//! let read = formats::word2vec::read(&[File::new("", &bytes)], &mut ReadLog::default()).unwrap();
//! let vectors = formats::vectors::unpack(&read.into_parts().concat()).unwrap();
//! assert_eq!(vectors.vector(1), [0.8, 0.6]);
//! ```

mod binary;
mod collector;
mod layout;
mod projector;
mod text;
mod write;

use std::cmp::Ordering;

use collector::Collector;
use layout::Layout;
pub use write::{Format, write};

use crate::input::{File, ReadError, ReadLog, Stream, as_utf8};
use crate::limits;
use crate::vectors::VectorBlocks;

const WANTED: &str = "word vectors";

pub fn read(files: &[File], log: &mut ReadLog) -> Result<VectorBlocks, ReadError> {
    if let [first, second] = files {
        // The Projector's labels may be numbers too, but there are fewer on a line.
        let bare_values =
            |file| open(file).map_or(0, |(_, it)| if it.wordless { it.dimensions } else { 0 });
        match bare_values(first).cmp(&bare_values(second)) {
            Ordering::Greater => return projector::read(first, second, log),
            Ordering::Less => return projector::read(second, first, log),
            Ordering::Equal => {}
        }
    }
    let (stream, layout) = open(File::pick(files, log)?)?;
    if layout.wordless {
        return Err(ReadError::Missing("file of labels, with a word for each vector"));
    }
    let mut collector = Collector::new(&layout, stream.size, log)?;
    match layout.binary_from {
        Some(start) => binary::read(stream, start, &mut collector, log)?,
        None => text::read(stream, &layout, log, &mut |word, values| collector.add(word, values))?,
    }
    collector.finish(log)
}

fn open<'a>(file: &File<'a>) -> Result<(Stream<'a>, Layout), ReadError> {
    let mut stream = as_utf8(file.open(WANTED, limits::STREAMED_BYTES)?)?;
    let layout = Layout::of(stream.peek(layout::SAMPLE_BYTES)?)?;
    Ok((stream, layout))
}

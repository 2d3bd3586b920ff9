//! Chalknet's own container, for shipped data and for artefacts.
//!
//! The bytes `CHALK`, a version byte, a type name, then the value; the last two in postcard's
//! encoding. The site's files are also gzipped, which is undone before they get here.
//!
//! ```
//! use formats::packed::{pack, unpack};
//! let corpus = text::Corpus::from_lines(["to be or not to be"]);
//! assert_eq!(unpack::<text::Corpus>(&pack(&corpus)), Ok(corpus));
//! ```

use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &[u8] = b"CHALK";
const VERSION: u8 = 1;
const PART: usize = 1 << 20;

/// A value that can be packed. Postcard stores no field names, so the name guards the type.
pub trait Packed: Serialize + DeserializeOwned {
    /// What it is, as an error message would say it.
    const NAME: &'static str;
}

impl Packed for text::Corpus {
    const NAME: &'static str = "a corpus";
}

impl Packed for nn::Network {
    const NAME: &'static str = "a network";
}

impl Packed for embed::evaluation::Benchmarks {
    const NAME: &'static str = "word benchmarks";
}

impl Packed for transformer::Model {
    const NAME: &'static str = "a transformer";
}

impl Packed for Vec<String> {
    const NAME: &'static str = "a list of words";
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PackError {
    #[error("This is not a Chalknet file.")]
    Foreign,
    #[error("This file has format version {0}, and this Chalknet reads version {VERSION}.")]
    Version(u8),
    #[error("This holds {found}, not {wanted}.")]
    Type { found: String, wanted: &'static str },
    #[error("The file is damaged or cut short.")]
    Damaged,
}

pub fn pack<T: Packed>(value: &T) -> Vec<u8> {
    postcard::to_extend(&(T::NAME, value), [MAGIC, &[VERSION]].concat())
        .expect("writing to memory cannot fail")
}

/// The type's name and the value's first fields, from only the start of the bytes.
pub fn peek<First: DeserializeOwned>(start: &[u8]) -> Option<(&str, First)> {
    postcard::from_bytes(start.strip_prefix(MAGIC)?.strip_prefix(&[VERSION])?).ok()
}

/// Hands `sink` the same bytes as [`pack`] a part at a time, so that they are never all in memory.
pub fn pack_in_parts<T: Packed>(value: &T, sink: &mut dyn FnMut(&[u8])) {
    let parts = Parts { part: [MAGIC, &[VERSION]].concat(), sink };
    postcard::serialize_with_flavor(&(T::NAME, value), parts).expect("a sink cannot fail");
}

struct Parts<'a> {
    part: Vec<u8>,
    sink: &'a mut dyn FnMut(&[u8]),
}

impl postcard::ser_flavors::Flavor for Parts<'_> {
    type Output = ();

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        for piece in bytes.chunks(PART) {
            if self.part.len() + piece.len() > PART {
                (self.sink)(&self.part);
                self.part.clear();
            }
            self.part.extend_from_slice(piece);
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        (self.sink)(&self.part);
        Ok(())
    }
}

pub fn unpack<T: Packed>(bytes: &[u8]) -> Result<T, PackError> {
    unpack_start(bytes).map(|(value, _)| value)
}

/// The value, and any bytes that follow it.
pub(crate) fn unpack_start<T: Packed>(bytes: &[u8]) -> Result<(T, &[u8]), PackError> {
    let body = match bytes.strip_prefix(MAGIC) {
        Some([VERSION, body @ ..]) => body,
        Some(&[version, ..]) => return Err(PackError::Version(version)),
        _ => return Err(PackError::Foreign),
    };
    let (name, value): (&str, _) =
        postcard::take_from_bytes(body).map_err(|_| PackError::Damaged)?;
    if name != T::NAME {
        return Err(PackError::Type { found: name.to_owned(), wanted: T::NAME });
    }
    postcard::take_from_bytes(value).map_err(|_| PackError::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_are_the_whole() {
        let words = vec!["a".repeat(2 * PART + 7), "b".into(), "c".repeat(PART - 1)];
        let mut parts = Vec::new();
        pack_in_parts(&words, &mut |part| parts.push(part.to_vec()));
        assert!(parts.concat() == pack(&words) && parts.iter().all(|part| part.len() <= PART));
    }

    #[test]
    fn wrong_bytes_are_named_for_what_they_are() {
        let bytes = pack(&text::Corpus::from_lines(["to be or not to be"]));
        assert_eq!(unpack::<text::Corpus>(b"<!doctype html>"), Err(PackError::Foreign));
        assert_eq!(unpack::<text::Corpus>(b"CHALK\x09"), Err(PackError::Version(9)));
        let error = unpack::<nn::Network>(&bytes).unwrap_err();
        assert_eq!(error.to_string(), "This holds a corpus, not a network.");
        assert!((0..bytes.len()).all(|cut| unpack::<text::Corpus>(&bytes[..cut]).is_err()));
    }
}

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
    fn wrong_bytes_are_named_for_what_they_are() {
        let bytes = pack(&text::Corpus::from_lines(["to be or not to be"]));
        assert_eq!(unpack::<text::Corpus>(b"<!doctype html>"), Err(PackError::Foreign));
        assert_eq!(unpack::<text::Corpus>(b"CHALK\x09"), Err(PackError::Version(9)));
        let error = unpack::<nn::Network>(&bytes).unwrap_err();
        assert_eq!(error.to_string(), "This holds a corpus, not a network.");
        assert!((0..bytes.len()).all(|cut| unpack::<text::Corpus>(&bytes[..cut]).is_err()));
    }
}

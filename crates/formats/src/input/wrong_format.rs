//! Files that are often chosen by mistake, known by how they start.

use super::ReadError;

const UNPACK: &str = " Unpack it first.";
const AS_TEXT: &str = " Save it as CSV or as text first.";
const DOWNLOAD: &str = " The download may have failed: fetch the file itself.";

const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"version https://git-lfs", "a Git LFS pointer", DOWNLOAD),
    (b"%PDF-", "a PDF", AS_TEXT),
    (b"{\\rtf", "rich text", AS_TEXT),
    (b"\xd0\xcf\x11\xe0", "a workbook or a document inside an archive", UNPACK),
    (b"\x89PNG", "a picture", ""),
    (b"\xff\xd8\xff", "a picture", ""),
    (b"GIF89a", "a picture", ""),
    (b"\x80\x04\x95", "a Python pickle", " From gensim, use save_word2vec_format."),
    (b"\xba\x16\x4f\x2f", "a whole fastText model", " Choose its .vec file instead."),
    (b"PK\x03\x04", "an archive or a workbook inside an archive", UNPACK),
    (b"BZh91AY", "a bzip2 archive", UNPACK),
    (b"\xfd7zXZ", "an xz archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
    (b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (b"Rar!\x1a", "a RAR archive", UNPACK),
];

pub(super) fn refuse(start: &[u8], wanted: &'static str) -> Result<(), ReadError> {
    let text = start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(start).trim_ascii_start();
    let opens_with =
        |tag: &[u8]| text.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag));
    let (found, advice) = match SIGNATURES.iter().find(|(magic, ..)| start.starts_with(magic)) {
        Some(&(_, found, advice)) => (found, advice),
        None if opens_with(b"<!doctype html") || opens_with(b"<html") => ("a web page", DOWNLOAD),
        None if is_tar(start) => ("an archive inside an archive", UNPACK),
        None => return Ok(()),
    };
    Err(ReadError::Foreign { found, wanted, advice })
}

pub(super) fn is_tar(start: &[u8]) -> bool {
    matches!(start.get(257..265), Some(b"ustar\x0000" | b"ustar  \0"))
}

//! Zip archives, with the 64-bit extension. A directory at the end lists the members.

use super::file::Span;
use super::inflate::Inflate;
use super::{Occurrences, ReadError, Reading, Stream, quoted};
use crate::limits;

const DAMAGED: ReadError = ReadError::Damaged("zip archive");
const END: &[u8] = b"PK\x05\x06";
const END_64: &[u8] = b"PK\x06\x06";
const ENTRY: &[u8] = b"PK\x01\x02";
const MEMBER: &[u8] = b"PK\x03\x04";
/// The closing records, and a comment of the greatest length.
const TAIL: u64 = 66_000;
const DEFLATE: u64 = 8;

#[derive(Clone)]
pub(super) struct Member {
    /// Unpacked.
    pub size: u64,
    packed_size: u64,
    offset: u64,
    deflated: bool,
    crc: u32,
}

pub(super) fn is_archive(start: &[u8]) -> bool {
    start == MEMBER || start == END
}

/// The little-endian number of `width` bytes at `at`.
fn field(record: &[u8], at: usize, width: usize) -> Result<u64, ReadError> {
    let bytes = record.get(at..at + width).ok_or(DAMAGED)?;
    Ok(bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte)))
}

/// The members that hold data, in the archive's order.
pub(super) fn members(
    archive: Span,
    reading: &mut Reading,
) -> Result<Vec<(String, Member)>, ReadError> {
    let tail = archive.part(archive.length.saturating_sub(TAIL), TAIL).bytes()?;
    let last = |magic| tail.windows(4).rposition(|bytes| bytes == magic).ok_or(DAMAGED);
    let end = &tail[last(END)?..];
    let (mut count, mut start) = (field(end, 10, 2)?, field(end, 16, 4)?);
    if count == 0xffff || start == 0xffff_ffff {
        let end = &tail[last(END_64)?..];
        (count, start) = (field(end, 32, 8)?, field(end, 48, 8)?);
    }
    // A Mac adds a shadow of every file.
    if count > 3 * limits::FILES as u64 {
        return Err(ReadError::TooLarge { limit: limits::FILES as u64, unit: "files" });
    }
    let mut directory = archive.part(start, u64::MAX).stream();
    let mut members = Vec::new();
    for _ in 0..count {
        let (name, member) = entry(&mut directory)?;
        refuse_disguised(&name)?;
        let hidden = name.starts_with("__MACOSX") || base_name(&name).starts_with('.');
        if !hidden && !name.ends_with('/') {
            members.push((name, member));
        }
    }
    if !members.iter().all(|(name, _)| is_notice(name)) {
        let mut notices = Occurrences::default();
        members
            .retain(|(name, _)| is_notice(name).then(|| notices.note(|| quoted(name))).is_none());
        notices.report(reading, "Skipped", "read-me or licence file", "");
    }
    Ok(members)
}

fn entry(directory: &mut Stream) -> Result<(String, Member), ReadError> {
    let record = directory.take(46)?.to_vec();
    let field_of = |at, width| field(&record, at, width);
    if !record.starts_with(ENTRY) {
        return Err(DAMAGED);
    }
    let name = String::from_utf8_lossy(directory.take(field_of(28, 2)? as usize)?).into_owned();
    let method = field_of(10, 2)?;
    if field_of(8, 2)? & 1 == 1 || ![0, DEFLATE].contains(&method) {
        let cause = "The zip archive has a password or an unusual compression. Unpack it first";
        return Err(ReadError::Layout(cause.into()));
    }
    let mut numbers = [field_of(24, 4)?, field_of(20, 4)?, field_of(42, 4)?];
    let mut extras = directory.take(field_of(30, 2)? as usize)?;
    while let (Ok(id), Ok(length)) = (field(extras, 0, 2), field(extras, 2, 2)) {
        // Extra 1 holds, in order, those numbers that did not fit in 32 bits.
        let overflowed = numbers.iter_mut().filter(|number| id == 1 && **number == 0xffff_ffff);
        for (index, number) in overflowed.enumerate() {
            *number = field(extras, 4 + 8 * index, 8)?;
        }
        extras = extras.get(4 + length as usize..).unwrap_or_default();
    }
    directory.take(field_of(32, 2)? as usize)?;
    let ([size, packed_size, offset], crc) = (numbers, field_of(16, 4)? as u32);
    Ok((name, Member { size, packed_size, offset, deflated: method == DEFLATE, crc }))
}

fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn is_notice(path: &str) -> bool {
    let name = base_name(path).to_ascii_lowercase();
    ["readme", "license", "licence"].iter().any(|start| name.starts_with(start))
}

/// Several formats are zip archives underneath.
fn refuse_disguised(member: &str) -> Result<(), ReadError> {
    let (found, advice) = match base_name(member) {
        "[Content_Types].xml" | "mimetype" => {
            ("a spreadsheet or an office document", " Save it as CSV or as text first.")
        }
        "data.pkl" => ("a PyTorch pickle", " Save the weights as safetensors instead."),
        _ => return Ok(()),
    };
    Err(ReadError::Foreign { found, wanted: "a plain data file", advice })
}

impl Member {
    pub fn open<'a>(&self, archive: Span<'a>) -> Result<Stream<'a>, ReadError> {
        let header = archive.part(self.offset, 30).bytes()?;
        if !header.starts_with(MEMBER) {
            return Err(DAMAGED);
        }
        let start = self.offset + 30 + field(&header, 26, 2)? + field(&header, 28, 2)?;
        let packed = archive.part(start, self.packed_size).stream();
        Ok(match self.deflated {
            true => Stream::new(Inflate::zip_member(packed, self.crc), Some(self.size)),
            false => packed,
        })
    }
}

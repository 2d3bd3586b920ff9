//! Lines of text, from UTF-8, UTF-16 or Windows-1252, ended by LF, CRLF or CR.

use super::stream::Chunks;
use super::{File, Occurrences, ReadError, Reading, Stream};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Where Windows-1252 differs from Latin-1: the bytes 0x80 to 0x9F.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Turns UTF-16 into UTF-8, and drops a byte-order mark. Other bytes pass as they are.
pub(crate) fn as_utf8(mut stream: Stream) -> Result<Stream, ReadError> {
    let unit: Option<fn([u8; 2]) -> u16> = match stream.peek(4)? {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255] => Some(u16::from_be_bytes),
        _ => None,
    };
    if let Some(unit) = unit {
        let size = stream.size.map(|size| size / 2);
        stream = Stream::new(Utf16 { stream, unit }, size);
    }
    while stream.peek(3)? == BYTE_ORDER_MARK {
        stream.take(3)?;
    }
    Ok(stream)
}

struct Utf16<'a> {
    stream: Stream<'a>,
    unit: fn([u8; 2]) -> u16,
}

impl Chunks for Utf16<'_> {
    fn append_to(&mut self, buffer: &mut Vec<u8>) -> Result<bool, ReadError> {
        let mut units = self.stream.peek(1 << 16)?.as_chunks().0;
        // The two halves of a surrogate pair must be decoded together.
        if let [before @ .., last] = units
            && !before.is_empty()
            && (0xd800..0xdc00).contains(&(self.unit)(*last))
        {
            units = before;
        }
        for letter in char::decode_utf16(units.iter().map(|&bytes| (self.unit)(bytes))) {
            buffer.extend(letter.unwrap_or('\u{fffd}').encode_utf8(&mut [0; 4]).bytes());
        }
        let count = 2 * units.len();
        self.stream.take(count)?;
        Ok(count > 0)
    }
}

pub(crate) struct Lines<'a> {
    stream: Stream<'a>,
    longest: usize,
    number: usize,
    starts_in_1252: bool,
    /// Holds a line that was not UTF-8.
    decoded: String,
    in_windows_1252: Occurrences,
    damaged: Occurrences,
}

impl<'a> Lines<'a> {
    pub fn open(file: &File<'a>, wanted: &'static str, limit: u64) -> Result<Self, ReadError> {
        let mut stream = as_utf8(file.open(wanted, limit)?)?;
        // An export from a database may have a stray zero byte.
        let start = stream.peek(4096)?;
        if start.iter().filter(|&&byte| byte < 8).count() > 1 + start.len() / 200 {
            return Err(ReadError::Foreign { found: "a binary file", wanted, advice: "" });
        }
        Ok(Self::new(stream, usize::MAX - 2))
    }

    /// Refuses a line of more than `longest` bytes.
    pub fn new(stream: Stream<'a>, longest: usize) -> Self {
        let (decoded, in_windows_1252, damaged) = Default::default();
        Self {
            stream,
            longest,
            number: 0,
            starts_in_1252: false,
            decoded,
            in_windows_1252,
            damaged,
        }
    }

    /// The next line's number, from 1, and its text.
    pub fn next(&mut self) -> Result<Option<(usize, &str)>, ReadError> {
        self.number += 1;
        let line = self.number;
        if line == 1 {
            self.starts_in_1252 = is_mostly_invalid(self.stream.peek(1 << 16)?);
        }
        let is_1252 = self.starts_in_1252;
        let length =
            self.stream.distance(self.longest, |bytes| memchr::memchr2(b'\n', b'\r', bytes))?;
        let too_long = || ReadError::Line { line, cause: "it is too long for this format".into() };
        let length = length.ok_or_else(too_long)?;
        let ending = match &self.stream.ahead(length + 3)?[length..] {
            [] if length == 0 => return Ok(None),
            // Python's `csv` module writes this on Windows, unless told not to.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        let bytes = &self.stream.take(length + ending)?[..length];
        // DOS ended a file with Ctrl-Z, and files joined end to end keep their byte-order marks.
        let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
        let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        // `éœœ` in Windows-1252 happens to be `霜` in UTF-8, but `Ã©` is no accident.
        let is_western = |text: &str| {
            text.chars().all(|letter| matches!(letter, ..'\u{180}' | '\u{2000}'..'\u{2200}'))
        };
        match str::from_utf8(bytes) {
            Ok(text) if !is_1252 || is_western(text) => return Ok(Some((line, text))),
            _ => {}
        }
        if !is_1252 && !is_mostly_invalid(bytes) {
            self.damaged.note_line(line);
            self.decoded = String::from_utf8_lossy(bytes).into_owned();
        } else {
            self.in_windows_1252.note_line(line);
            self.decoded = bytes.iter().map(|&byte| windows_1252(byte)).collect();
        }
        Ok(Some((line, &self.decoded)))
    }

    pub fn finish(self, reading: &mut Reading) {
        self.in_windows_1252.report(reading, "Read", "line", " as Windows-1252, not being UTF-8");
        self.damaged.report(reading, "Put � for a broken UTF-8 character in", "line", "");
    }
}

/// Whether more of the characters beyond ASCII are invalid as UTF-8 than are valid.
fn is_mostly_invalid(bytes: &[u8]) -> bool {
    let wide =
        bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|it| !it.is_ascii());
    bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count() > wide.count()
}

fn windows_1252(byte: u8) -> char {
    let special = byte.checked_sub(0x80).filter(|&index| index < 32);
    special.and_then(|index| WINDOWS_1252.chars().nth(index.into())).unwrap_or(byte.into())
}

/// A file's text, with every line ended by `\n`.
pub(crate) fn whole_text(
    file: &File,
    wanted: &'static str,
    limit: u64,
    reading: &mut Reading,
) -> Result<String, ReadError> {
    let mut lines = Lines::open(file, wanted, limit)?;
    let mut text = String::with_capacity(lines.stream.size.unwrap_or(0) as usize + 1);
    while let Some((_, line)) = lines.next()? {
        text.extend([line, "\n"]);
    }
    lines.finish(reading);
    Ok(text)
}

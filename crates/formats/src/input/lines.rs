//! Lines of text in any common encoding, ended by LF, CRLF or CR.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{File, Occurrences, ReadError, ReadLog, Stream};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// How many bytes show the encoding.
const SAMPLE: usize = 1 << 16;

/// The encodings from before Unicode that can be guessed or chosen.
#[rustfmt::skip]
const OLD_ENCODINGS: [&str; 24] = [
    "Windows-1252", "Windows-1250", "Windows-1251", "Windows-1253", "Windows-1254", "Windows-1255",
    "Windows-1256", "Windows-1257", "Windows-1258", "Windows-874", "Shift_JIS", "EUC-JP", "GBK",
    "Big5", "EUC-KR", "KOI8-U", "IBM866", "ISO-8859-2", "ISO-8859-4", "ISO-8859-5", "ISO-8859-6",
    "ISO-8859-7", "ISO-8859-8", "ISO-8859-13",
];

/// Turns UTF-16 into UTF-8, and drops a byte-order mark. Other bytes pass as they are.
pub(crate) fn as_utf8(mut stream: Stream) -> Result<Stream, ReadError> {
    let utf_16 = match stream.peek(4)? {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
        _ => None,
    };
    if utf_16.is_some() {
        let size = stream.size.map(|size| size / 2);
        stream = Stream::new(DecodeReaderBytesBuilder::new().encoding(utf_16).build(stream), size);
    }
    while stream.peek(3)? == BYTE_ORDER_MARK {
        stream.next_bytes(3)?;
    }
    Ok(stream)
}

pub(crate) struct Lines<'a> {
    stream: Stream<'a>,
    longest: usize,
    number: usize,
    starts_in_old_encoding: bool,
    /// Among [`OLD_ENCODINGS`]. It is guessed at the first line that needs it.
    encoding: Option<usize>,
    /// Holds a line that was not UTF-8.
    decoded: String,
    in_old_encoding: Occurrences,
    damaged: Occurrences,
}

impl<'a> Lines<'a> {
    pub fn open(
        file: &File<'a>,
        wanted: &'static str,
        limit: u64,
        log: &ReadLog,
    ) -> Result<Self, ReadError> {
        Self::of_text(file.open(wanted, limit)?, wanted, log)
    }

    fn of_text(stream: Stream<'a>, wanted: &'static str, log: &ReadLog) -> Result<Self, ReadError> {
        let mut stream = as_utf8(stream)?;
        // An export from a database may have a stray zero byte.
        let start = stream.peek(4096)?;
        if start.iter().filter(|&&byte| byte < 8).count() > 1 + start.len() / 200 {
            return Err(ReadError::Foreign { found: "a binary file", wanted, advice: "" });
        }
        Self::new(stream, usize::MAX - 2, log)
    }

    /// Refuses a line of more than `longest` bytes.
    pub fn new(mut stream: Stream<'a>, longest: usize, log: &ReadLog) -> Result<Self, ReadError> {
        Ok(Self {
            starts_in_old_encoding: is_mostly_invalid(stream.peek(SAMPLE)?),
            stream,
            longest,
            number: 0,
            encoding: log.given("encoding").filter(|&answer| answer < OLD_ENCODINGS.len()),
            decoded: String::new(),
            in_old_encoding: Occurrences::default(),
            damaged: Occurrences::default(),
        })
    }

    /// The next bytes, without moving on.
    pub fn sample(&mut self) -> Result<&[u8], ReadError> {
        self.stream.peek(SAMPLE)
    }

    /// The next line's number, from 1, and its text.
    pub fn next(&mut self) -> Result<Option<(usize, &str)>, ReadError> {
        self.number += 1;
        let (line, is_old) = (self.number, self.starts_in_old_encoding);
        let length =
            self.stream.distance(self.longest, |bytes| memchr::memchr2(b'\n', b'\r', bytes))?;
        let too_long = || ReadError::Line { line, cause: "it is too long for this format".into() };
        let length = length.ok_or_else(too_long)?;
        let (bytes, after) = self.stream.ahead(length + 3)?.split_at(length);
        let ending = match after {
            [] if length == 0 => return Ok(None),
            // Python's `csv` module writes this on Windows, unless told not to.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        if self.encoding.is_none() && (is_old || str::from_utf8(bytes).is_err()) {
            self.encoding = Some(guess_encoding(self.stream.peek(SAMPLE)?));
        }
        let bytes = &self.stream.next_bytes(length + ending)?[..length];
        // DOS ended a file with Ctrl-Z, and files joined end to end keep their byte-order marks.
        let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
        let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        // `éœœ` in Windows-1252 happens to be `霜` in UTF-8, but `Ã©` is no accident.
        let is_western = |text: &str| {
            text.chars().all(|letter| matches!(letter, ..'\u{180}' | '\u{2000}'..'\u{2200}'))
        };
        match str::from_utf8(bytes) {
            Ok(text) if !is_old || text.is_ascii() => return Ok(Some((line, text))),
            Ok(text) if self.encoding == Some(0) && is_western(text) => {
                return Ok(Some((line, text)));
            }
            _ if !is_old && !is_mostly_invalid(bytes) => {
                self.damaged.note_line(line);
                self.decoded = String::from_utf8_lossy(bytes).into_owned();
            }
            _ => {
                self.in_old_encoding.note_line(line);
                let name = OLD_ENCODINGS[self.encoding.unwrap_or(0)];
                let encoding = Encoding::for_label(name.as_bytes()).unwrap_or(WINDOWS_1252);
                self.decoded = encoding.decode_without_bom_handling(bytes).0.into_owned();
            }
        }
        Ok(Some((line, &self.decoded)))
    }

    fn into_text(mut self, log: &mut ReadLog) -> Result<String, ReadError> {
        let mut text = String::with_capacity(self.stream.size.unwrap_or(0) as usize + 1);
        while let Some((_, line)) = self.next()? {
            text.extend([line, "\n"]);
        }
        self.finish(log);
        Ok(text)
    }

    pub fn finish(self, log: &mut ReadLog) {
        if let Some(encoding) = self.encoding.filter(|_| self.in_old_encoding.count() > 0) {
            log.choose_among("encoding", "Text encoding", &OLD_ENCODINGS, encoding);
            let how = format!(" as {}, not being UTF-8", OLD_ENCODINGS[encoding]);
            self.in_old_encoding.report(log, "Read", "line", &how);
        }
        self.damaged.report(log, "Put � for a broken UTF-8 character in", "line", "");
    }
}

/// Whether more of the characters beyond ASCII are invalid as UTF-8 than are valid.
fn is_mostly_invalid(bytes: &[u8]) -> bool {
    let wide =
        bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|it| !it.is_ascii());
    bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count() > wide.count()
}

fn guess_encoding(sample: &[u8]) -> usize {
    // A text in another script has more different letters than this.
    if (0x80..=0xff).filter(|byte| sample.contains(byte)).count() < 5 {
        return 0;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // A western domain tells the library to prefer Windows-1252 where the text shows little.
    let guess = detector.guess(Some(b"uk"), Utf8Detection::Deny).name();
    OLD_ENCODINGS.iter().position(|name| name.eq_ignore_ascii_case(guess)).unwrap_or(0)
}

/// A file's text, with every line ended by `\n`.
pub(crate) fn whole_text(
    file: &File,
    wanted: &'static str,
    limit: u64,
    log: &mut ReadLog,
) -> Result<String, ReadError> {
    Lines::open(file, wanted, limit, log)?.into_text(log)
}

/// As [`whole_text`]. `None` if the bytes are not text.
pub(super) fn decode(bytes: &[u8]) -> Option<String> {
    let log = &mut ReadLog::default();
    let lines = Lines::of_text(Stream::new(bytes, Some(bytes.len() as u64)), "text", log);
    lines.and_then(|lines| lines.into_text(log)).ok()
}

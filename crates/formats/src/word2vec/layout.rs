//! Telling from a file's first lines how its vectors are laid out.

use super::WANTED;
use super::text::Separator;
use crate::input::ReadError;
use crate::limits;

pub(super) const SAMPLE_BYTES: usize = 1 << 18;
const SAMPLE_LINES: usize = 50;
/// A header may stand under a title of this many lines.
const TITLE_LINES: usize = 5;

pub(super) struct Header {
    pub line: usize,
    pub words: u64,
}

pub(super) struct Layout {
    pub header: Option<Header>,
    pub dimensions: usize,
    pub separator: Separator,
    /// For the binary format, where the first word starts.
    pub binary_from: Option<usize>,
    /// Whether the lines hold values alone.
    pub wordless: bool,
    /// The mean length of a line, or of a binary record.
    pub row_bytes: usize,
}

impl Layout {
    pub fn of(sample: &[u8]) -> Result<Self, ReadError> {
        let text = String::from_utf8_lossy(sample).replace("\r\n", "\n");
        let mut lines: Vec<_> = (1..).zip(text.split(['\n', '\r'])).collect();
        if sample.len() == SAMPLE_BYTES && lines.len() > 1 {
            lines.pop();
        }
        lines.retain(|(_, line)| !Separator::is_blank(line));
        let row_bytes = text.len() / lines.len().max(1);
        lines.truncate(SAMPLE_LINES);
        if lines.is_empty() {
            return Err(ReadError::Empty);
        }

        let has_no_values =
            |(_, line): &&(usize, &str)| Separator::ALL.iter().all(|it| it.count_values(line) < 2);
        let titles = lines.iter().take(TITLE_LINES).take_while(has_no_values).count();
        // `1 0` is also how a Projector file of two dimensions may start.
        let is_bare_pair = |(_, line): &(usize, &str)| {
            Separator::Spaces.pieces(line).count() == 2 && Separator::Spaces.count_values(line) == 2
        };
        let header = lines.get(titles).and_then(|&(line, text)| Some((line, header_counts(text)?)));
        let header = header.filter(|_| lines.len() < 2 || !lines.iter().all(is_bare_pair));
        let rows: Vec<_> =
            lines[if header.is_some() { titles + 1 } else { 0 }..].iter().map(|it| it.1).collect();

        if 2 * rows.iter().filter(|row| is_sparse(row)).count() > rows.len() {
            return Err(ReadError::Layout(
                "These vectors are sparse: they list only some values, as index:value. Save them with all their values".into(),
            ));
        }

        let total = |separator: &Separator| {
            rows.iter().map(|row| separator.count_values(row)).sum::<usize>()
        };
        let whole = |separator: &Separator| {
            rows.iter()
                .filter(|row| {
                    separator.pieces(row).count() <= separator.count_values(row) + 1
                        && separator.count_values(row) > 1
                })
                .count()
        };
        let separator = Separator::ALL
            .into_iter()
            .rev()
            .max_by_key(|it| (whole(it), total(it).min(1)))
            .unwrap_or(Separator::Spaces);
        let mut layout = Self {
            header: None,
            dimensions: 0,
            separator,
            binary_from: None,
            wordless: false,
            row_bytes,
        };

        let is_plain = !sample.iter().take(4096).any(|byte| matches!(byte, 0..=8 | 14..=25));
        if let Some((line, [words, dimensions])) = header {
            if dimensions == 0 || dimensions > limits::DIMENSIONS as u64 {
                let cause = format!(
                    "the header gives {dimensions} dimensions, and there must be from 1 to 4,096"
                );
                return Err(ReadError::Line { line, cause });
            }
            (layout.header, layout.dimensions) =
                (Some(Header { line, words }), dimensions as usize);
            let starts_as_text = rows
                .first()
                .is_none_or(|row| separator.count_values(row) >= layout.dimensions.max(2));
            // A broken text file must not pass for binary. One digit may be an accident, though.
            let has_value = rows.first().is_some_and(|row| separator.count_values(row) > 0);
            let is_text = is_plain && (has_value || total(&separator) > 1);
            if line == 1 && !starts_as_text && !is_text {
                layout.binary_from = memchr::memchr(b'\n', sample).map(|end| end + 1);
                layout.row_bytes = 4 * layout.dimensions + 2;
            }
            return Ok(layout);
        }
        if !is_plain && whole(&separator) == 0 {
            return Err(ReadError::Foreign {
                found: "some other binary file",
                wanted: WANTED,
                advice: "",
            });
        }
        let is_bare = |row: &&&str| separator.pieces(row).count() == separator.count_values(row);
        // Numbered words, as of a graph's nodes, are whole numbers and are followed by spaces.
        let is_numbered = |row: &&str| {
            !row.contains('\t')
                && separator.pieces(row).last().is_some_and(|word| word.parse::<u64>().is_ok())
        };
        layout.wordless = 2 * rows.iter().filter(is_bare).count() > rows.len()
            && !(rows.iter().all(is_numbered) && rows.iter().all(|row| row.contains('.')));
        let values = |row: &&str| {
            separator
                .count_values(row)
                .min(separator.pieces(row).count().saturating_sub((!layout.wordless).into()))
        };
        let counts: Vec<_> = rows.iter().map(values).filter(|&count| count > 0).collect();
        let usual = counts
            .iter()
            .rev()
            .max_by_key(|&count| counts.iter().filter(|&other| other == count).count());
        layout.dimensions = *usual.ok_or(ReadError::Layout(
            "No line has a word followed by numbers, and nothing after them. If these are the Projector’s labels, choose them together with its vectors".into(),
        ))?;
        ReadError::unless_within(layout.dimensions, limits::DIMENSIONS, "dimensions")?;
        Ok(layout)
    }
}

/// Whether a line ends like `cat 0:0.6 4:0.8`.
fn is_sparse(line: &str) -> bool {
    let last = Separator::Spaces.pieces(line).next().and_then(|piece| piece.split_once(':'));
    last.is_some_and(|(index, value)| index.parse::<u32>().is_ok() && value.parse::<f32>().is_ok())
}

/// The two whole numbers of a header line.
fn header_counts(line: &str) -> Option<[u64; 2]> {
    let pieces = line.split([' ', '\t', ',', ';', '"']).filter(|piece| !piece.is_empty());
    // A count too long even for 64 bits is still a header, and a wrong one.
    let count = |piece: &str| {
        piece.bytes().all(|byte| byte.is_ascii_digit()).then(|| piece.parse().unwrap_or(u64::MAX))
    };
    let has_no_gap = !line.starts_with([',', ';', '\t']);
    pieces.take(3).filter(|_| has_no_gap).map(count).collect::<Option<Vec<_>>>()?.try_into().ok()
}

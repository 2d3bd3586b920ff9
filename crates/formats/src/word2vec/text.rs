//! Vectors as text. A line is read from its end, because a word may have spaces in it: GloVe has
//! `. . .`. Only ASCII separates: a no-break space is a word in fastText's files.

use super::layout::Layout;
use crate::input::{Lines, Occurrences, ReadError, ReadLog, Stream, quoted};
use crate::limits;
use crate::table::number::DecimalMark;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    /// Spaces or tabs.
    Spaces,
    Semicolon,
    Comma,
}

impl Separator {
    /// In order of preference.
    pub const ALL: [Self; 3] = [Self::Spaces, Self::Semicolon, Self::Comma];

    pub fn is_blank(line: &str) -> bool {
        line.bytes().all(|byte| b" \t;,".contains(&byte))
    }

    fn cuts_at(self, byte: u8) -> bool {
        match self {
            Self::Spaces => byte == b' ' || byte == b'\t',
            Self::Semicolon => byte == b';',
            Self::Comma => byte == b',',
        }
    }

    /// What is before the last piece of a line, and that piece.
    fn split_last(self, line: &str) -> Option<(&str, &str)> {
        let end = line.bytes().rposition(|byte| !self.cuts_at(byte) && byte != b' ')? + 1;
        let start = line.as_bytes()[..end].iter().rposition(|&byte| self.cuts_at(byte));
        Some(line[..end].split_at(start.map_or(0, |cut| cut + 1)))
    }

    /// From the last to the first.
    pub fn pieces(self, mut line: &str) -> impl Iterator<Item = &str> {
        std::iter::from_fn(move || {
            let piece;
            (line, piece) = self.split_last(line)?;
            Some(piece)
        })
    }

    /// How many numbers a line ends with.
    pub fn count_values(self, line: &str) -> usize {
        self.pieces(line).take_while(|piece| number(piece).is_some()).count()
    }
}

/// It may be infinite or NaN. Vectors never have their thousands grouped, so a comma is decimal.
fn number(piece: &str) -> Option<f32> {
    piece
        .parse()
        .ok()
        .or_else(|| DecimalMark::Point.parse(&piece.trim_matches([' ', '"']).replace(',', ".")))
}

/// Takes a word and its values, and says whether it wants more.
pub(super) type WordVisitor<'a> = dyn FnMut(&str, &[f32]) -> Result<bool, ReadError> + 'a;

pub(super) fn read(
    stream: Stream,
    layout: &Layout,
    log: &mut ReadLog,
    visit: &mut WordVisitor,
) -> Result<(), ReadError> {
    let mut lines = Lines::new(stream, limits::VECTOR_LINE, log)?;
    let header_line = layout.header.as_ref().map_or(0, |header| header.line);
    let (mut values, mut skipped, mut started) =
        (vec![0.0; layout.dimensions], Occurrences::default(), false);
    while let Some((line, text)) = lines.next()? {
        if line == header_line || Separator::is_blank(text) {
            continue;
        }
        let found = || layout.separator.count_values(text);
        match parse_row(text, line, layout, &mut values) {
            _ if line < header_line || (!started && is_pandas_header(text, layout)) => {
                skipped.note_line(line)
            }
            Ok(word) => {
                started = true;
                if !visit(&word, &values)? {
                    break;
                }
            }
            Err(_) if text.starts_with(['#', '`']) && found() == 0 => skipped.note_line(line),
            // A title may end in a year, but a broken row has a single word before its numbers.
            Err(_) if !started && header_line == 0 && is_title(text, layout) => {
                skipped.note_line(line)
            }
            Err(error) => return Err(error),
        }
    }
    skipped.report(log, "Skipped", "title or comment line", "");
    lines.finish(log);
    Ok(())
}

fn is_title(text: &str, layout: &Layout) -> bool {
    let pieces = || layout.separator.pieces(text);
    let words = pieces().filter(|piece| number(piece).is_none()).count();
    // A quoted word with a line break in it is no title.
    let opens_quote = text.starts_with('"') && text.matches('"').count() == 1;
    !opens_quote && (words == pieces().count() || (words > 1 && 2 * words > pieces().count()))
}

/// pandas calls unnamed columns 0, 1, 2, and leaves a gap above the words.
fn is_pandas_header(text: &str, layout: &Layout) -> bool {
    let numbers = layout.separator.pieces(text).map(|piece| piece.parse().ok());
    !text.starts_with(|letter: char| letter.is_ascii_digit())
        && numbers.eq((0..layout.dimensions).rev().map(Some))
}

/// Fills `values`, and gives the word.
fn parse_row(
    text: &str,
    line: usize,
    layout: &Layout,
    values: &mut [f32],
) -> Result<String, ReadError> {
    let (separator, wanted) = (layout.separator, values.len());
    let wrong_width = || {
        let after_word = separator.pieces(text).count().saturating_sub((!layout.wordless).into());
        ReadError::Width {
            line,
            found: separator.count_values(text).min(after_word),
            wanted,
            advice: "",
        }
    };
    let mut rest = text;
    for value in values.iter_mut().rev() {
        let piece;
        (rest, piece) = separator.split_last(rest).ok_or_else(wrong_width)?;
        *value = match number(piece) {
            Some(value) if value.is_finite() => value,
            _ if separator.pieces(text).count() < wanted + usize::from(!layout.wordless) => {
                return Err(wrong_width());
            }
            _ => {
                return Err(ReadError::Line {
                    line,
                    cause: format!("{} is not a finite number", quoted(piece)),
                });
            }
        };
    }
    if layout.wordless {
        return if Separator::is_blank(rest) { Ok(String::new()) } else { Err(wrong_width()) };
    }
    // What is left ends in a separator. A word before a lone tab may end in a number: `route 66`.
    let word = rest.get(..rest.len().wrapping_sub(1)).ok_or_else(wrong_width)?;
    let is_fenced = rest.ends_with('\t') && !word.contains('\t');
    if !is_fenced && separator.pieces(word).count() > 1 && separator.count_values(word) > 0 {
        return Err(wrong_width());
    }
    let trimmed = word.trim_matches([' ', '\t']);
    if trimmed.contains('\t') {
        return Err(ReadError::Line {
            line,
            cause: format!("{} is more than one column, where a word should be", quoted(trimmed)),
        });
    }
    Ok(match trimmed.strip_prefix('"').and_then(|word| word.strip_suffix('"')) {
        Some(inside) if separator != Separator::Spaces || text.ends_with('"') => {
            inside.replace("\"\"", "\"")
        }
        _ if trimmed.is_empty() => word.into(),
        _ => trimmed.into(),
    })
}

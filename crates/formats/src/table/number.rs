//! Numbers as people and spreadsheets write them: `−0,5`, `1.234,5`, `1 234.5`, `45%`, `$3`.

use std::ops::Neg;
use std::str::FromStr;

/// How many cells with a point or a comma decide which is the decimal mark.
pub(super) const MARK_SAMPLE: usize = 1000;

/// The decimal mark. The other one may group thousands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// The mark that these cells prove, by being numbers with one and not with the other.
    pub fn proved_by<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let vote = |cell| {
            i64::from(Self::Point.parse(cell).is_some())
                - i64::from(Self::Comma.parse(cell).is_some())
        };
        match cells.filter(|cell| cell.contains(['.', ','])).take(MARK_SAMPLE).map(vote).sum() {
            0 => None,
            1.. => Some(Self::Point),
            _ => Some(Self::Comma),
        }
    }

    /// A finite number, or `None`.
    pub fn parse(self, cell: &str) -> Option<f32> {
        self.parse_as(cell).filter(|value: &f32| value.is_finite())
    }

    /// As an `f32` or an `f64`, which may be infinite.
    pub fn parse_as<T: FromStr + Neg<Output = T>>(self, cell: &str) -> Option<T> {
        let plain = cell.parse().ok().filter(|_| self == Self::Point || !cell.contains('.'));
        plain.or_else(|| self.parse_formatted(cell))
    }

    fn parse_formatted<T: FromStr + Neg<Output = T>>(self, cell: &str) -> Option<T> {
        let (mark, other) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let cell: String = cell.chars().map(to_narrow).collect();
        let is_padding = |letter: char| letter.is_whitespace() || "$€£¥".contains(letter);
        let cell = cell.trim_start_matches('\'').trim_matches(is_padding);
        let bracketed = cell.strip_prefix('(').and_then(|cell| cell.strip_suffix(')'));
        let negated = bracketed.or(cell.strip_prefix(['-', '−', '–']));
        let cell = negated.or(cell.strip_prefix('+')).unwrap_or(cell);
        let share = cell.strip_suffix('%');
        let cell = share.unwrap_or(cell).trim_matches(is_padding);
        if !cell.starts_with(|letter: char| letter.is_ascii_digit() || letter == mark) {
            return None;
        }

        let split =
            cell.split_once(mark).filter(|(_, fraction)| mark == '.' || !fraction.is_empty());
        let (whole, fraction) = split.unwrap_or((cell, ""));
        let groups: Vec<_> =
            whole.split([other, ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’']).collect();
        if let [first, rest @ ..] = &groups[..]
            && let Some((last, middle)) = rest.split_last()
        {
            // The middle groups have two digits in India.
            let grouped = (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && last.len() == 3
                && middle.iter().all(|group| (2..=3).contains(&group.len()))
                && groups.iter().flat_map(|group| group.bytes()).all(|byte| byte.is_ascii_digit());
            grouped.then_some(())?;
        }
        let point = if fraction.is_empty() { "" } else { "." };
        let percent = if share.is_some() { "e-2" } else { "" };
        let value: T = [&groups.concat(), point, fraction, percent].concat().parse().ok()?;
        Some(if negated.is_some() { -value } else { value })
    }
}

/// Chinese and Japanese keyboards type wide forms of ASCII: `１２．５`. Unicode's own normal form
/// would also turn `10³` into `103`.
fn to_narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        _ => letter,
    }
}

pub(crate) fn is_number(cell: &str) -> bool {
    DecimalMark::Point.parse(cell).or_else(|| DecimalMark::Comma.parse(cell)).is_some()
}

/// Whether a cell is how some program writes "no value".
pub(crate) fn is_missing(cell: &str) -> bool {
    ["", "?", "-", "na", "n/a", "#n/a", "nan", "null"]
        .iter()
        .any(|it| cell.eq_ignore_ascii_case(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_they_are_meant() {
        let points = [
            ("−0.5", -0.5),
            ("1,234.5", 1234.5),
            ("45%", 0.45),
            ("-$3", -3.0),
            ("(2)", -2.0),
            ("－１２．５", -12.5),
        ];
        let commas = [("0,25", 0.25), ("1.234,5", 1234.5), ("1 234", 1234.0), ("1,5E-3", 0.0015)];
        points
            .iter()
            .for_each(|&(cell, value)| assert_eq!(DecimalMark::Point.parse(cell), Some(value)));
        commas
            .iter()
            .for_each(|&(cell, value)| assert_eq!(DecimalMark::Comma.parse(cell), Some(value)));
    }

    #[test]
    fn near_numbers_are_not_numbers() {
        for cell in [
            "",
            ".",
            "-",
            "--1",
            "1.2.3",
            "0.5,",
            "1 2",
            "nan",
            "inf",
            "1e99",
            "12kg",
            "10³",
            "2024-01-02",
        ] {
            assert!(!is_number(cell), "{cell}");
        }
    }

    #[test]
    fn three_digits_after_a_mark_prove_nothing() {
        assert_eq!(DecimalMark::proved_by(["1,234", "7"].into_iter()), None);
        assert_eq!(
            DecimalMark::proved_by(["1,234", "0,500"].into_iter()),
            Some(DecimalMark::Comma)
        );
    }
}

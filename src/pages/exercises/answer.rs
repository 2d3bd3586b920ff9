//! Reading and marking a typed answer.

/// Wide enough for an answer rounded to two decimals, or for working rounded to three.
pub const TOLERANCE: f64 = 0.006;
/// The largest error that is put down to rounding in the working.
const ROUNDED_WORKING: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Blank,
    Unreadable,
    Right,
    Close,
    Sign,
    Wrong,
}

impl Mark {
    pub fn of(typed: &str, answer: f64) -> Self {
        match read(typed) {
            _ if typed.trim().is_empty() => Self::Blank,
            None => Self::Unreadable,
            Some(value) if (value - answer).abs() <= TOLERANCE => Self::Right,
            Some(value) if (value + answer).abs() <= TOLERANCE => Self::Sign,
            Some(value) if is_rounding_error(value, answer) => Self::Close,
            Some(_) => Self::Wrong,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Blank => "",
            Self::Unreadable => "Type a number, such as −0.25 or 3/4.",
            Self::Right => "Right.",
            Self::Close => "Close. Keep more decimals.",
            Self::Sign => "Check the sign.",
            Self::Wrong => "Not yet.",
        }
    }
}

/// Whether too few decimals, in the answer or in the working, could explain the difference.
fn is_rounding_error(value: f64, answer: f64) -> bool {
    let has_one_decimal = |number: f64| (10.0 * number - (10.0 * number).round()).abs() < 1e-9;
    let is_rounded = (value - (10.0 * answer).round() / 10.0).abs() < 1e-9 && value != 0.0;
    let is_near = (value - answer).abs() <= (0.05 * answer.abs()).min(ROUNDED_WORKING);
    // An answer such as 66 or 1.5 comes from exact sums, where nothing needs rounding.
    !has_one_decimal(answer) && (is_rounded || is_near)
}

/// A decimal, with a point or a comma, or a fraction.
fn read(typed: &str) -> Option<f64> {
    let text = typed.replace(['−', '–'], "-").replace(',', ".").replace(char::is_whitespace, "");
    let (above, below) = text.split_once('/').unwrap_or((&text, "1"));
    Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?).filter(|value| value.is_finite())
}

#[cfg(test)]
mod tests {
    use super::Mark::{self, *};

    #[test]
    fn an_answer_is_marked_however_it_is_written() {
        let marks = |typed: &[&str], mark| {
            typed.iter().for_each(|text| assert_eq!(Mark::of(text, -2.0 / 3.0), mark, "{text}"));
        };
        marks(&["-0.667", " − 0,67 ", "-2/3", "-.6667"], Right);
        marks(&["0.667"], Sign);
        marks(&["-0.65"], Close);
        marks(&["0", "-1"], Wrong);
        marks(&["NaN", "1/0", "inf", "two", "1.2.3"], Unreadable);
        marks(&["", " "], Blank);
    }

    #[test]
    fn only_a_rounding_error_is_close() {
        for (typed, answer, mark) in [
            ("64", 66.0, Wrong),
            ("65.99", 66.0, Wrong),
            ("1.48", 1.5, Wrong),
            ("8", 8.2396, Wrong),
            ("8.2", 8.2396, Close),
            ("1.3", 1.25, Close),
            ("0", 0.04, Wrong),
        ] {
            assert_eq!(Mark::of(typed, answer), mark, "{typed} for {answer}");
        }
    }
}

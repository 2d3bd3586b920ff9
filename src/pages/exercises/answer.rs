//! Reading and marking a typed answer.

/// Wide enough for an answer rounded to two decimals, or for working rounded to three.
const TOLERANCE: f64 = 0.006;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Blank,
    Unreadable,
    Right,
    Close,
    Sign,
    Wrong,
}

impl Verdict {
    pub fn of(typed: &str, answer: f64) -> Self {
        match read(typed) {
            _ if typed.trim().is_empty() => Self::Blank,
            None => Self::Unreadable,
            Some(value) if (value - answer).abs() <= TOLERANCE => Self::Right,
            Some(value) if (value + answer).abs() <= TOLERANCE => Self::Sign,
            Some(value) if (value - answer).abs() <= 0.05 * answer.abs() => Self::Close,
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

/// A decimal, with a point or a comma, or a fraction.
fn read(typed: &str) -> Option<f64> {
    let text = typed.replace(['−', '–'], "-").replace(',', ".").replace(char::is_whitespace, "");
    let (above, below) = text.split_once('/').unwrap_or((&text, "1"));
    Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?).filter(|value| value.is_finite())
}

#[cfg(test)]
mod tests {
    use super::Verdict::{self, *};

    #[test]
    fn an_answer_is_marked_however_it_is_written() {
        let marks = |typed: &[&str], verdict| {
            typed
                .iter()
                .for_each(|text| assert_eq!(Verdict::of(text, -2.0 / 3.0), verdict, "{text}"));
        };
        marks(&["-0.667", " − 0,67 ", "-2/3", "-.6667"], Right);
        marks(&["0.667"], Sign);
        marks(&["-0.65"], Close);
        marks(&["0", "-1"], Wrong);
        marks(&["NaN", "1/0", "inf", "two", "1.2.3"], Unreadable);
        marks(&["", " "], Blank);
    }
}

//! TeX to MathML, for formulas that are filled in with live values.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use crate::numbers;

/// Fences a word that [`word`] has spelled in hexadecimal.
const FENCE: &str = "QZXQ";

thread_local! {
    static CONVERTER: LatexToMathML = LatexToMathML::new(MathCoreConfig::default()).expect("no macros to get wrong");
}

/// Any text, a student's too, as TeX. It comes out as that text, whatever is in it.
pub fn word(text: &str) -> String {
    let spelled: String = text.bytes().map(|byte| format!("{byte:02x}")).collect();
    format!(r"\text{{{FENCE}{spelled}{FENCE}}}")
}

/// A number to three significant digits.
pub fn number(value: impl Into<f64>) -> String {
    let text = numbers::short(value).replace('−', "-").replace(',', r"\,").replace('–', "?");
    match text.split_once('e') {
        Some((mantissa, power)) => format!(r"{mantissa} \times 10^{{{power}}}"),
        None => text,
    }
}

/// A number to multiply or add: in brackets if it is negative.
pub fn term(value: impl Into<f64>) -> String {
    let text = number(value);
    if text.starts_with('-') { format!("({text})") } else { text }
}

pub fn to_mathml(tex: &str, block: bool) -> Result<String, String> {
    let display = if block { MathDisplay::Block } else { MathDisplay::Inline };
    let converted = CONVERTER.with(|converter| converter.convert_with_local_state(tex, display));
    let mathml = converted.map_err(|error| format!("{error} in {tex}"))?.mathml;
    let parts = mathml.split(FENCE).enumerate();
    Ok(parts.map(|(i, part)| if i % 2 == 1 { escaped(part) } else { part.to_owned() }).collect())
}

fn escaped(spelled: &str) -> String {
    let byte = |i| u8::from_str_radix(spelled.get(i..i + 2)?, 16).ok();
    let bytes: Vec<u8> = (0..spelled.len()).step_by(2).filter_map(byte).collect();
    String::from_utf8_lossy(&bytes).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_stays_text() {
        let mathml = to_mathml(&format!("p({})", word(r"<b>}\x&QZXQ猫")), false).unwrap();
        assert!(mathml.contains(r"<mtext>&lt;b&gt;}\x&amp;QZXQ猫</mtext>"), "{mathml}");
    }

    #[test]
    fn numbers_are_valid_tex() {
        assert_eq!([term(-0.25), number(3e-7)], ["(-0.25)", r"3 \times 10^{-7}"]);
        for value in [f64::NAN, 12_345.0, -1e20] {
            assert!(to_mathml(&term(value), true).is_ok());
        }
    }
}

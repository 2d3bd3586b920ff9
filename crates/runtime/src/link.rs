//! A lab's settings as the query of its URL: `data=circles&layers=3,2`.
//!
//! Only values that differ from the defaults are written. A bad value leaves the default in place
//! and is reported; a key that the lab does not know is passed over.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use nn::perceptron::Gate;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::Choice;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b',');

/// The most characters that one value may have.
pub const VALUE_LIMIT: usize = 100_000;

pub trait Settings: Default + Clone + PartialEq + 'static {
    /// Names each setting's key and limits. This one list both reads links and writes them.
    fn keys(&mut self, keys: &mut Keys);
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("“{key}” cannot be “{value}”: it must be {rule}.")]
pub struct BadValue {
    pub key: &'static str,
    /// Shortened, if it is long.
    pub value: String,
    pub rule: String,
}

pub fn read<S: Settings>(query: &str) -> (S, Vec<BadValue>) {
    let decode =
        |text: &str| percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned();
    let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let given = pairs.map(|(key, value)| (decode(key), decode(value))).collect();
    let (mut settings, mut keys) = (S::default(), Keys { given, ..Keys::default() });
    settings.keys(&mut keys);
    (settings, keys.bad)
}

/// Every key that these settings take.
pub fn keys_of<S: Settings>() -> Vec<&'static str> {
    listed(S::default()).into_iter().map(|(key, _)| key).collect()
}

/// Every key with its value under a query, the defaults included.
pub fn values_of<S: Settings>(query: &str) -> Vec<(&'static str, String)> {
    listed(read::<S>(query).0)
}

fn listed(mut settings: impl Settings) -> Vec<(&'static str, String)> {
    let mut keys = Keys::default();
    settings.keys(&mut keys);
    keys.written
}

pub fn write<S: Settings>(settings: &S) -> String {
    let defaults = listed(S::default());
    let changed = listed(settings.clone()).into_iter().filter(|pair| !defaults.contains(pair));
    changed.map(|(key, value)| format!("{key}={}", escape(&value))).collect::<Vec<_>>().join("&")
}

/// Percent-encodes one value.
pub fn escape(value: &str) -> String {
    utf8_percent_encode(value, ESCAPED).to_string()
}

/// Visits a lab's settings, reading any value that the link gives and noting the result.
#[derive(Default)]
pub struct Keys {
    given: Vec<(String, String)>,
    written: Vec<(&'static str, String)>,
    bad: Vec<BadValue>,
}

impl Keys {
    /// A setting with its own syntax. `parse` fails with the rule, worded to follow "it must be".
    pub fn custom<T>(
        &mut self,
        key: &'static str,
        value: &mut T,
        parse: impl FnOnce(&str) -> Result<T, String>,
        show: impl FnOnce(&T) -> String,
    ) {
        if let Some((_, given)) = self.given.iter().rfind(|(name, _)| name == key) {
            let too_long = given.chars().count() > VALUE_LIMIT;
            match if too_long {
                Err(at_most(VALUE_LIMIT) + ", to fit in a link")
            } else {
                parse(given)
            } {
                Ok(parsed) => *value = parsed,
                Err(rule) => self.bad.push(BadValue { key, value: shorten(given), rule }),
            }
        }
        self.written.push((key, show(value)));
    }

    pub fn choice<T: Choice>(&mut self, key: &'static str, value: &mut T) {
        self.custom(key, value, choice, |value| value.key().to_owned());
    }

    pub fn number<T: Number>(
        &mut self,
        key: &'static str,
        value: &mut T,
        range: RangeInclusive<T>,
    ) {
        self.custom(key, value, |text| number(text, &range), T::to_string);
    }

    /// A number that may be left out.
    pub fn optional<T: Number>(
        &mut self,
        key: &'static str,
        value: &mut Option<T>,
        range: RangeInclusive<T>,
    ) {
        let parse = |text: &str| (!text.is_empty()).then(|| number(text, &range)).transpose();
        self.custom(key, value, parse, |value| value.map(|n| n.to_string()).unwrap_or_default());
    }

    /// Numbers between commas, at most `most` of them.
    pub fn numbers<T: Number>(
        &mut self,
        key: &'static str,
        values: &mut Vec<T>,
        most: usize,
        range: RangeInclusive<T>,
    ) {
        let parse = |text: &str| {
            let rule = |each| format!("at most {most} numbers between commas, each {each}");
            let items = text.split(',').filter(|_| !text.trim().is_empty());
            let parsed: Result<Vec<T>, _> = items.map(|item| number(item, &range)).collect();
            parsed.ok().filter(|list| list.len() <= most).ok_or_else(|| rule(within(&range)))
        };
        let show = |list: &Vec<T>| list.iter().map(T::to_string).collect::<Vec<_>>().join(",");
        self.custom(key, values, parse, show);
    }

    pub fn switch(&mut self, key: &'static str, value: &mut bool) {
        let parse = |text: &str| match text {
            "on" | "true" | "1" => Ok(true),
            "off" | "false" | "0" => Ok(false),
            _ => Err("on or off".to_owned()),
        };
        self.custom(key, value, parse, |&on| if on { "on" } else { "off" }.to_owned());
    }

    /// Steps a second. `None` is written `max`.
    pub fn speed(&mut self, speed: &mut Option<f32>) {
        let parse = |text: &str| match text {
            "max" => Ok(None),
            _ => number(text, &(0.1..=1000.0)).map(Some).map_err(|rule| rule + ", or max"),
        };
        self.custom("speed", speed, parse, |speed| speed.map_or("max".into(), |s| s.to_string()));
    }

    pub fn gate(&mut self, key: &'static str, gate: &mut Gate) {
        let rule = "one of and, or, xor, nand, nor, xnor, or four outputs such as 0010";
        let parse = |text: &str| Gate::from_name(text.trim()).ok_or_else(|| rule.to_owned());
        self.custom(key, gate, parse, |gate| gate.name().to_ascii_lowercase());
    }

    pub fn text(&mut self, key: &'static str, value: &mut String, most_characters: usize) {
        let fits = |text: &str| text.chars().count() <= most_characters;
        let parse = |text: &str| {
            fits(text).then(|| text.to_owned()).ok_or_else(|| at_most(most_characters))
        };
        self.custom(key, value, parse, String::clone);
    }
}

pub trait Number: Copy + PartialOrd + Display + FromStr {
    const NOUN: &'static str = "a whole number";
}

impl Number for u32 {}
impl Number for usize {}
impl Number for f32 {
    const NOUN: &'static str = "a number";
}

/// Parses a number within `range`, or gives the rule that it broke.
pub fn number<T: Number>(text: &str, range: &RangeInclusive<T>) -> Result<T, String> {
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| within(range))
}

/// Parses a choice, or gives the rule that it broke.
pub fn choice<T: Choice>(text: &str) -> Result<T, String> {
    T::from_key(&text.trim().to_ascii_lowercase()).ok_or_else(|| {
        format!(
            "one of {}",
            T::VARIANTS.iter().map(|choice| choice.key()).collect::<Vec<_>>().join(", ")
        )
    })
}

fn within<T: Number>(range: &RangeInclusive<T>) -> String {
    format!("{} from {} to {}", T::NOUN, range.start(), range.end())
}

fn at_most(characters: usize) -> String {
    format!("at most {characters} characters")
}

fn shorten(text: &str) -> String {
    text.char_indices()
        .nth(40)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Debug, Default, PartialEq)]
    struct Example {
        rate: f32,
        layers: Vec<usize>,
        epochs: Option<u32>,
        query: String,
    }

    impl Settings for Example {
        fn keys(&mut self, keys: &mut Keys) {
            keys.number("rate", &mut self.rate, 0.0..=10.0);
            keys.numbers("layers", &mut self.layers, 2, 1..=64);
            keys.optional("epochs", &mut self.epochs, 1..=100);
            keys.text("q", &mut self.query, 50);
        }
    }

    #[test]
    fn settings_survive_a_link() {
        let query = "king - man + woman & 猫=%#".to_owned();
        let settings = Example { rate: 0.03, layers: vec![3, 2], epochs: Some(7), query };
        assert!(
            write(&settings).starts_with("rate=0.03&layers=3,2&epochs=7&q=king%20-%20man%20%2B")
        );
        assert_eq!(read(&write(&settings)), (settings, vec![]));
        assert_eq!(write(&Example::default()), "");
    }

    #[test]
    fn a_bad_value_keeps_its_default_and_is_named() {
        let (settings, bad) = read::<Example>("rate=NaN&layers=1,2,3&epochs=0&q=a+b%ff&other=1");
        assert_eq!(settings, Example { query: "a b\u{fffd}".into(), ..Example::default() });
        assert_eq!(bad.iter().map(|bad| bad.key).collect::<Vec<_>>(), ["rate", "layers", "epochs"]);
        assert_eq!(bad[0].to_string(), "“rate” cannot be “NaN”: it must be a number from 0 to 10.");
    }
}

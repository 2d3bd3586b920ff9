//! The questions of a step: choices, blanks for numbers, and written answers.

use crate::path::pairs;
use crate::{Cause, Node};

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub options: Vec<Alternative>,
    pub line: usize,
}

/// One of the options of a choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    pub text: Vec<Node>,
    pub feedback: Vec<Node>,
    pub is_right: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Blank {
    /// The answer as the lesson writes it.
    pub written: String,
    /// A students' copy has none.
    pub(crate) answer: Option<Near>,
    /// The part of a seeded exercise that it stands for.
    pub part: Option<&'static str>,
    /// What it earns in homework, if that is not 1.
    pub points: Option<f32>,
    /// Wrong numbers that students often give, each with its feedback.
    pub(crate) mistakes: Vec<(Near, Vec<Node>)>,
}

/// A question that is answered in the student's own words, and marked by the lecturer.
#[derive(Clone, Debug, PartialEq)]
pub struct Essay {
    pub points: f32,
}

/// The value of `points=` in the address of a question's link.
pub(crate) fn points(url: &str) -> Result<Option<f32>, Cause> {
    let given = pairs(url.trim_start_matches('?')).find(|(key, _)| key == "points");
    let number = |(_, text): (String, String)| {
        let points = text.parse::<f32>().ok();
        points.filter(|&it| it > 0.0 && it <= 100.0).ok_or(Cause::Points(text))
    };
    given.map(number).transpose()
}

/// What a student's answer earns, with the feedback for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict<'a> {
    Right(&'a [Node]),
    Wrong(&'a [Node]),
    /// The question has no right answer in this file, so any answer completes it.
    Noted(&'a [Node]),
    NotANumber,
}

impl Verdict<'_> {
    pub fn is_accepted(self) -> bool {
        matches!(self, Self::Right(_) | Self::Noted(_))
    }
}

impl Choice {
    pub fn judge(&self, chosen: usize) -> Option<Verdict<'_>> {
        let Alternative { feedback, is_right, .. } = self.options.get(chosen)?;
        Some(match (is_right, self.options.iter().any(|option| option.is_right)) {
            (true, _) => Verdict::Right(feedback),
            (false, true) => Verdict::Wrong(feedback),
            (false, false) => Verdict::Noted(feedback),
        })
    }
}

impl Alternative {
    /// The first sentence is the option, and the rest is its feedback.
    pub(crate) fn new(mut text: Vec<Node>, is_right: bool) -> Self {
        let last = text.len().saturating_sub(1);
        let end = text.iter().enumerate().find_map(|(index, node)| match node {
            Node::Text(words) => Some((index, sentence_end(words, index == last)?, words.clone())),
            _ => None,
        });
        let mut feedback = Vec::new();
        if let Some((index, end, words)) = end {
            feedback = text.split_off(index);
            feedback[0] = Node::Text(words[end..].trim_start().into());
            text.push(Node::Text(words[..end].trim_end_matches('.').into()));
            feedback.retain(|node| *node != Node::Text(String::new()));
        }
        Self { text, feedback, is_right }
    }
}

fn sentence_end(words: &str, is_last: bool) -> Option<usize> {
    let mut ends = words.match_indices(['.', '?', '!']).map(|(at, _)| {
        let rest = words[at + 1..].trim_start_matches(['”', '’']);
        words.len() - rest.len()
    });
    ends.find(|&end| words[end..].starts_with(' ') || (is_last && end == words.len()))
}

impl Blank {
    pub fn has_answer(&self) -> bool {
        self.answer.is_some()
    }

    /// Nothing typed has no verdict.
    pub fn judge(&self, typed: &str) -> Option<Verdict<'_>> {
        if typed.trim().is_empty() {
            return None;
        }
        let readings = readings(typed);
        let fits = |near: &Near| readings.iter().any(|&number| near.accepts(number));
        let known = self.mistakes.iter().find(|(near, _)| fits(near));
        Some(match known {
            _ if readings.is_empty() => Verdict::NotANumber,
            _ if self.answer.is_none() => Verdict::Noted(&[]),
            _ if self.answer.as_ref().is_some_and(fits) => Verdict::Right(&[]),
            Some((_, feedback)) => Verdict::Wrong(feedback),
            None => Verdict::Wrong(&[]),
        })
    }
}

/// A number, and how far from it an answer may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Near {
    pub value: f64,
    pub within: f64,
}

impl Near {
    pub(crate) fn parse(written: &str, query: &str) -> Result<Self, Cause> {
        let number = |text: &str| readings(text).first().copied().ok_or(Cause::Number(text.into()));
        let within = pairs(query).find(|(key, _)| key == "within");
        let within = within.map_or(Ok(0.0), |(_, text)| number(&text))?;
        Ok(Self { value: number(written)?, within })
    }

    fn accepts(&self, number: f64) -> bool {
        (number - self.value).abs() <= self.within + 1e-9 * self.value.abs().max(1e-3)
    }
}

/// The numbers that a text may mean, the likeliest first: `1,500` is 1500 in England and 1.5 in
/// Germany, and `75%` may answer a question about a share or about a percentage.
fn readings(text: &str) -> Vec<f64> {
    let text: String = text.replace(['−', '–'], "-").split_whitespace().collect();
    let value = |text: &str| match text.split_once('/') {
        Some((top, bottom)) => Some(top.parse::<f64>().ok()? / bottom.parse::<f64>().ok()?),
        None => text.parse().ok(),
    };
    let digits = text.trim_end_matches('%');
    let has_thousands = !digits.trim_start_matches('-').starts_with('0')
        && digits.split(',').skip(1).all(|group| group.split('.').next().map(str::len) == Some(3));
    let grouped = has_thousands.then(|| digits.replace(',', ""));
    let spellings = grouped.into_iter().chain([digits.replace(',', ".")]);
    let mut numbers: Vec<f64> = spellings.filter_map(|spelling| value(&spelling)).collect();
    if text.ends_with('%') {
        numbers.extend(numbers.first().map(|percent| percent / 100.0));
    }
    numbers.retain(|number| number.is_finite());
    numbers
}

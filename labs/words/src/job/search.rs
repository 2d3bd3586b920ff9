//! The search box: completing a word, and the neighbours of a word or a sum.

use embed::Lexicon;
use embed::evaluation::ANALOGY_VOCABULARY;
use embed::explore::{Expression, Plane, ReadError, last_word_start};
use linalg::Matrix;
use text::WordId;

use super::answerer::{Answerer, problem};
use crate::{Expected, Found, Problem, Rewrite, Search};

const MOST_SUGGESTIONS: usize = 7;
/// Beside a parallelogram, more than these would make the picture hard to read.
const RESULTS_BY_A_PARALLELOGRAM: usize = 4;
const RESULTS_AS_STRIPS: usize = 6;

impl Answerer<'_> {
    pub fn complete(&self, text: &str) -> Vec<Rewrite> {
        let (before, start) = text.split_at(last_word_start(text));
        if start.is_empty() {
            return Vec::new();
        }
        let words = Lexicon::completions(self.job.vectors.vocabulary(), start);
        let words = words
            .filter(|&word| self.shows(word))
            .take(MOST_SUGGESTIONS)
            .map(|word| self.name(word));
        words.map(|word| Rewrite { text: format!("{before}{word}"), word }).collect()
    }

    pub fn search(
        &self,
        text: &str,
        k: usize,
        with_inputs: bool,
        as_test: bool,
    ) -> Result<Found, Problem> {
        let expression = self.read(text)?;
        let is_sum = expression.terms.len() > 1 || expression.terms[0].sign < 0.0;
        let is_candidate =
            |word| self.shows(word) && (!as_test || self.is_test_answer(&expression, word));
        let allowed =
            |word| is_candidate(word) && ((is_sum && with_inputs) || !expression.uses(word));
        let target = self.space.sum(&expression.terms);
        let results = self.nearest(&target, k, allowed);
        let others =
            || results.iter().map(|&(word, _)| word).filter(|&word| !expression.uses(word));

        let analogy = expression.as_analogy();
        let inputs: Vec<WordId> = analogy
            .map_or_else(|| expression.terms.iter().map(|term| term.word).collect(), Vec::from);
        let mut charted = inputs.clone();
        charted.extend(others().take(analogy.map_or(k, |_| RESULTS_BY_A_PARALLELOGRAM)));
        let expected = expression.expected.filter(|word| !charted.contains(word));
        charted.extend(expected);
        let plane = match analogy.map(|words| words.map(|word| self.space.point(word))) {
            Some([a, b, c]) => Plane::through(&a, &b, &c),
            None => Plane::principal(&self.space.points(&charted)),
        };

        let reading = self.spell(&expression);
        let strip = |word| (self.name(word), self.space.point(word));
        let strips = (expression.terms.iter().map(|term| strip(term.word)))
            .chain(is_sum.then(|| ("the sum".to_owned(), target.clone())))
            .chain(others().take(RESULTS_AS_STRIPS).map(strip));
        let (strip_names, strips): (_, Vec<_>) = strips.unzip();
        Ok(Found::Search(Box::new(Search {
            reading,
            inputs: inputs.iter().map(|&word| self.name(word)).collect(),
            is_analogy: analogy.is_some(),
            target: is_sum.then(|| plane.place(&target)),
            is_zero: target.iter().all(|&x| x == 0.0),
            results: self.scored(&results),
            expected: expression.expected.map(|word| Expected {
                word: self.name(word),
                rank: allowed(word).then(|| self.space.rank(&target, word, allowed)),
                rank_without_sum: self.rank_without_sum(&expression, word, is_candidate),
            }),
            chart: self.chart(&plane, &charted),
            strip_names,
            strips: Matrix::from_rows(strips),
        })))
    }

    fn is_test_answer(&self, expression: &Expression, word: WordId) -> bool {
        let folded = |word| text::fold(self.job.vectors.vocabulary().word(word));
        (word as usize) < ANALOGY_VOCABULARY
            && expression.terms.iter().all(|term| folded(term.word) != folded(word))
    }

    fn rank_without_sum(
        &self,
        expression: &Expression,
        expected: WordId,
        is_candidate: impl Fn(WordId) -> bool,
    ) -> usize {
        let allowed = |word| is_candidate(word) && !expression.uses(word);
        let from = |input| self.space.rank(&self.space.point(input), expected, allowed);
        expression.terms.iter().map(|term| from(term.word)).min().unwrap_or(1)
    }

    /// With nothing typed, it is a word to start from.
    fn read(&self, text: &str) -> Result<Expression, Problem> {
        if text.trim_ascii().is_empty() {
            return Ok(Expression::word(
                self.find("king").or(self.shown_words().next()).unwrap_or(0),
            ));
        }
        Expression::read(text, |word| self.find(word)).map_err(|error| {
            let ReadError::Unknown(typed) = &error else { return problem(error.to_string()) };
            let vocabulary = self.job.vectors.vocabulary();
            let like =
                Lexicon::suggestions(vocabulary, typed, MOST_SUGGESTIONS, |word| self.shows(word));
            let rewrite = |word: String| Rewrite { text: replace_word(text, typed, &word), word };
            let suggestions = like.into_iter().map(|word| rewrite(self.name(word))).collect();
            Problem { message: error.to_string(), suggestions }
        })
    }

    fn spell(&self, expression: &Expression) -> String {
        let terms = expression.terms.iter().enumerate().map(|(place, term)| {
            let sign = match (place, term.sign < 0.0) {
                (0, false) => "",
                (0, true) => "−",
                (_, false) => " + ",
                (_, true) => " − ",
            };
            format!("{sign}{}", self.name(term.word))
        });
        terms.collect()
    }
}

/// Replaces `old` where it stands alone, so that correcting "ma" leaves "woman" as it is.
fn replace_word(text: &str, old: &str, new: &str) -> String {
    let alone = |&(at, _): &(usize, &str)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + old.len()..].starts_with(char::is_alphanumeric)
    };
    match text.match_indices(old).find(alone) {
        Some((at, _)) => format!("{}{new}{}", &text[..at], &text[at + old.len()..]),
        None => new.to_owned(),
    }
}

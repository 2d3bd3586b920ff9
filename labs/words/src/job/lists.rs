//! Questions about a list of words: pairs' offsets, axes made of pairs, and the odd one out.

use embed::explore::{Expression, Plane, offset_agreement};
use linalg::{Matrix, vector};
use text::WordId;

use super::answerer::{Answerer, problem};
use crate::{Analogies, Axes, Chart, Found, Problem, Trial};

const MOST_PAIRS: usize = 40;
const EXTREMES: usize = 8;
/// With no words given, so many of the commonest are placed on the axes.
const COMMONEST: usize = 300;

impl Answerer<'_> {
    pub fn analogies(&mut self, text: &str, with_inputs: bool) -> Result<Found, Problem> {
        let pairs = self.read_pairs(text);
        if !(2..=MOST_PAIRS).contains(&pairs.len()) {
            return Err(problem(format!(
                "Give from 2 to {MOST_PAIRS} pairs of known words, one pair on each line."
            )));
        }
        let offsets: Vec<_> = pairs.iter().map(|&pair| self.space.mean_offset(&[pair])).collect();
        let middles =
            Matrix::from_rows(pairs.iter().map(|pair| self.space.points(pair).mean_row()));
        let plane = Plane::along(self.space.mean_offset(&pairs), &middles);
        let examples = pairs.iter().cycle().skip(pairs.len() - 1);
        let trials =
            examples.zip(&pairs).map(|(&[a, b], &[c, d])| self.trial([a, b, c, d], with_inputs));
        Ok(Found::Analogies(Analogies {
            chart: self.chart(&plane, pairs.as_flattened()),
            trials: trials.collect(),
            agreement: offset_agreement(&offsets),
        }))
    }

    fn trial(&self, words @ [a, b, c, d]: [WordId; 4], with_inputs: bool) -> Trial {
        let expression = Expression::analogy([a, b, c], Some(d));
        let target = self.space.sum(&expression.terms);
        let allowed = |word| self.shows(word) && (with_inputs || !expression.uses(word));
        Trial {
            words: words.map(|word| self.name(word)),
            answer: self.nearest(&target, 1, allowed).first().map(|&(word, _)| self.name(word)),
            rank: allowed(d).then(|| self.space.rank(&target, d, allowed)),
        }
    }

    pub fn axes(&mut self, axes: &[String; 2], text: &str) -> Result<Found, Problem> {
        let pairs = axes.each_ref().map(|axis| self.read_pairs(axis));
        if pairs.iter().any(Vec::is_empty) {
            return Err(problem("Each axis needs a pair of known words, such as “man woman”."));
        }
        let directions = pairs.each_ref().map(|pairs| self.space.mean_offset(pairs));
        if directions.iter().any(|direction| vector::length(direction) == 0.0) {
            return Err(problem("An axis’s two ends are the same point, so it has no direction."));
        }
        let words = match text.trim_ascii() {
            "" => self.shown_words().take(COMMONEST).collect(),
            _ => self.read_words(text),
        };
        if words.is_empty() {
            return Err(problem("Give some known words to place, or none for the commonest."));
        }
        let extremes = [0, 1].map(|axis| {
            [-1.0, 1.0].map(|sign| {
                let way: Vec<f32> = directions[axis].iter().map(|x| sign * x).collect();
                let allowed =
                    |word| self.shows(word) && !pairs[axis].as_flattened().contains(&word);
                let found =
                    self.job.index.nearest(self.job.vectors.matrix(), &way, EXTREMES, allowed);
                found.into_iter().map(|(word, _)| self.name(word)).collect()
            })
        });
        Ok(Found::Axes(Axes {
            cosine: vector::cosine(&directions[0], &directions[1]),
            chart: Chart { variance: None, ..self.chart(&Plane::with_axes(directions), &words) },
            ends: pairs.each_ref().map(|pairs| pairs[0].map(|word| self.name(word))),
            extremes,
        }))
    }

    pub fn odd_one_out(&mut self, text: &str) -> Result<Found, Problem> {
        let words = self.read_words(text);
        if words.len() < 3 {
            return Err(problem("Give at least three different words that these vectors have."));
        }
        let means = self.space.odd_one_out(&words);
        let words: Vec<WordId> = means.iter().map(|&(word, _)| word).collect();
        let plane = Plane::principal(&self.space.points(&words));
        Ok(Found::Odd(self.scored(&means), self.chart(&plane, &words)))
    }
}

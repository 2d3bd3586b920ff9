//! From a text to its vector `x`, with one coordinate for each chosen term.
//!
//! With `c` the term's count in the text, and `df` of the `N` training texts having it:
//!
//! ```text
//! counts       x = c
//! TF-IDF       x ∝ c · ln(N / df)
//! log TF-IDF   x ∝ ln(c + 1) · ln(N / df)
//! ```
//!
//! A TF-IDF vector is scaled to length 1, so that a long text counts no more than a short one.

use linalg::math;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::ClassCounts;
use crate::{Vocabulary, WordId};

pub const LONGEST_TERM: usize = 3;

/// A word, or a run of up to [`LONGEST_TERM`] words (an n-gram), packed into one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Term(u64);

impl Term {
    const BITS: usize = 21;
    pub const MOST_WORDS: usize = (1 << Self::BITS) - 1;

    pub fn new(words: &[WordId]) -> Self {
        Self(words.iter().fold(0, |packed, &word| (packed << Self::BITS) | (u64::from(word) + 1)))
    }

    pub fn words(self) -> impl Iterator<Item = WordId> {
        let field = move |place| (self.0 >> (place * Self::BITS)) as u32 & Self::MOST_WORDS as u32;
        (0..LONGEST_TERM).rev().filter_map(move |place| field(place).checked_sub(1))
    }

    pub fn length(self) -> usize {
        self.words().count()
    }

    /// Its words, with a space between them.
    pub fn spelled(self, vocabulary: &Vocabulary) -> String {
        self.words().map(|word| vocabulary.word(word)).collect::<Vec<_>>().join(" ")
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Weighting {
    #[strum(message = "Counts")]
    Count,
    #[strum(message = "TF-IDF")]
    Tfidf,
    #[strum(message = "TF-IDF with log counts")]
    TfidfLog,
}

impl Weighting {
    /// `x` as `(feature, value)`, from the feature of each term found in a text.
    pub(super) fn vector(self, mut found: Vec<u32>, idf: &[f32]) -> Vec<(u32, f32)> {
        found.sort_unstable();
        let value = |feature: u32, count: f32| match self {
            Self::Count => count,
            Self::Tfidf => count * idf[feature as usize],
            // Most terms occur once, and a logarithm is slow.
            Self::TfidfLog if count == 1.0 => std::f32::consts::LN_2 * idf[feature as usize],
            Self::TfidfLog => math::ln(count + 1.0) * idf[feature as usize],
        };
        let runs = found.chunk_by(|a, b| a == b);
        let mut x: Vec<_> = runs.map(|run| (run[0], value(run[0], run.len() as f32))).collect();
        let length = x.iter().map(|(_, value)| value * value).sum::<f32>().sqrt();
        if self != Self::Count && length > 0.0 {
            x.iter_mut().for_each(|(_, value)| *value /= length);
        }
        x
    }
}

pub struct Features {
    pub terms: Vec<Term>,
    pub idf: Vec<f32>,
    pub weighting: Weighting,
    /// How many words the longest term has.
    pub longest: usize,
    places: FxHashMap<Term, u32>,
}

impl Features {
    /// `all` counts the training texts of each class.
    pub fn new(chosen: &[(Term, ClassCounts)], all: ClassCounts, weighting: Weighting) -> Self {
        let idf = |df: u32| math::ln(all.total() as f32 / df as f32);
        let terms: Vec<Term> = chosen.iter().map(|&(term, _)| term).collect();
        Self {
            idf: chosen.iter().map(|(_, counts)| idf(counts.total())).collect(),
            longest: terms.iter().map(|term| term.length()).max().unwrap_or(1),
            places: terms.iter().copied().zip(0..).collect(),
            terms,
            weighting,
        }
    }

    /// The text's `x`, as `(feature, value)` in order of feature.
    pub fn vector(&self, words: &[WordId]) -> Vec<(u32, f32)> {
        let mut found = Vec::with_capacity(words.len() * self.longest);
        for length in 1..=self.longest {
            found.extend(words.windows(length).filter_map(|run| self.places.get(&Term::new(run))));
        }
        self.weighting.vector(found, &self.idf)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_gives_back_its_words() {
        for words in [&[0][..], &[0, 0], &[7, 0, Term::MOST_WORDS as u32 - 1]] {
            assert_eq!(Term::new(words).words().collect::<Vec<_>>(), words);
        }
    }

    #[test]
    fn vectors_follow_their_formulas() {
        let chosen =
            [(Term::new(&[4]), ClassCounts([1, 1])), (Term::new(&[4, 5]), ClassCounts([0, 1]))];
        let x = |weighting| {
            Features::new(&chosen, ClassCounts([2, 2]), weighting).vector(&[4, 5, 9, 4])
        };
        assert_eq!(x(Weighting::Count), [(0, 2.0), (1, 1.0)]);
        // The pair's idf, ln 4, is twice the word's.
        assert!((x(Weighting::Tfidf)[0].1 - 0.5_f32.sqrt()).abs() < 1e-6);
        let (word, pair) = (3_f32.ln(), 2.0 * 2_f32.ln());
        assert!((x(Weighting::TfidfLog)[0].1 - word / word.hypot(pair)).abs() < 1e-6);
    }
}

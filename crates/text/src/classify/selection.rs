//! Choosing which terms become features.
//!
//! By frequency, they are the terms found in the most texts. By mutual information, they are those
//! whose presence `t` says most about the class `y`:
//!
//! ```text
//! I(t; y) = Σ_t Σ_y p(t, y) log₂ [ p(t, y) / (p(t) p(y)) ]
//! ```

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{Example, Term};

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Selection {
    #[strum(message = "Frequency")]
    Frequency,
    #[strum(message = "Mutual information")]
    Information,
}

/// How many negative and positive texts have a term.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ClassCounts(pub [u32; 2]);

impl ClassCounts {
    pub fn total(self) -> u32 {
        self.0[0] + self.0[1]
    }

    /// `I(t; y)` in bits, among `all` the texts.
    pub fn information(self, all: ClassCounts) -> f64 {
        let n = f64::from(all.total());
        let absent = ClassCounts([all.0[0] - self.0[0], all.0[1] - self.0[1]]);
        let mut bits = 0.0;
        for t in [self, absent] {
            for y in (0..2).filter(|&y| t.0[y] > 0) {
                let joint = f64::from(t.0[y]) / n;
                let apart = f64::from(t.total()) / n * f64::from(all.0[y]) / n;
                bits += joint * libm::log2(joint / apart);
            }
        }
        bits
    }

    /// From −1, for a term that only negative texts have, to 1.
    pub fn leaning(self, all: ClassCounts) -> f32 {
        let [negative, positive] = [0, 1].map(|y| self.0[y] as f32 / all.0[y].max(1) as f32);
        (positive - negative) / (positive + negative).max(f32::MIN_POSITIVE)
    }
}

/// Counts the texts that each term is in: one pass over them for words, another for pairs, and so on.
#[derive(Default)]
pub struct TermCounts {
    /// Each term's counts, and the number of the last text that it was seen in.
    terms: FxHashMap<Term, (ClassCounts, u32)>,
    texts: ClassCounts,
    texts_read: u32,
    passes_done: usize,
}

impl TermCounts {
    pub fn count(&mut self, example: &Example) {
        let (class, length) = (usize::from(example.positive), self.passes_done + 1);
        self.texts.0[class] += u32::from(length == 1);
        self.texts_read += 1;
        for words in example.words.windows(length) {
            // A triple is no commoner than the pairs in it, so millions need never be counted.
            let is_kept = |pair| self.terms.contains_key(&Term::new(pair));
            if length < 3 || words.windows(length - 1).all(is_kept) {
                let (counts, last_seen) = self.terms.entry(Term::new(words)).or_default();
                counts.0[class] += u32::from(*last_seen != self.texts_read);
                *last_seen = self.texts_read;
            }
        }
    }

    /// Forgets the rare phrases: those in fewer than 2 texts, or 5 of a large collection's.
    pub fn end_pass(&mut self) {
        let fewest = (self.texts.total() / 3000).clamp(2, 5);
        self.terms.retain(|term, (counts, _)| term.length() == 1 || counts.total() >= fewest);
        self.passes_done += 1;
    }

    pub fn texts(&self) -> ClassCounts {
        self.texts
    }

    /// Every term, best first.
    pub fn ranked(&self, selection: Selection) -> Vec<(Term, ClassCounts)> {
        let score = |counts: ClassCounts| match selection {
            Selection::Frequency => f64::from(counts.total()),
            Selection::Information => counts.information(self.texts),
        };
        let mut ranked: Vec<_> =
            self.terms.iter().map(|(&term, &(counts, _))| (score(counts), term, counts)).collect();
        ranked.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        ranked.into_iter().map(|(_, term, counts)| (term, counts)).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use linalg::Random;

    use super::*;

    #[test]
    fn information_is_a_bit_for_a_perfect_clue_and_nothing_for_an_independent_one() {
        let all = ClassCounts([40, 40]);
        assert!((ClassCounts([0, 40]).information(all) - 1.0).abs() < 1e-12);
        assert!(ClassCounts([10, 10]).information(all).abs() < 1e-12);
        // H(y) − H(y | t) = 1 − H(¼).
        assert!((ClassCounts([10, 30]).information(all) - 0.188_722).abs() < 1e-6);
    }

    #[test]
    fn skipping_rare_pairs_loses_no_common_triple() {
        let mut random = Random::new(1);
        let mut example = |i| Example {
            words: (0..12).map(|_| random.below(14) as u32).collect(),
            positive: i % 2 == 0,
        };
        let examples: Vec<_> = (0..60).map(&mut example).collect();
        let (mut term_counts, mut expected) = (TermCounts::default(), BTreeMap::new());
        for length in 1..=3 {
            examples.iter().for_each(|example| term_counts.count(example));
            term_counts.end_pass();
            for term in examples.iter().flat_map(|example| example.words.windows(length)) {
                let has = |example: &&Example| example.words.windows(length).any(|w| w == term);
                let texts = examples.iter().filter(has).count() as u32;
                expected.extend((texts >= 2).then_some((Term::new(term), texts)));
            }
        }
        let ranked = term_counts.ranked(Selection::Frequency);
        assert!(ranked.is_sorted_by_key(|(_, counts)| std::cmp::Reverse(counts.total())));
        assert!(ranked.iter().any(|(term, _)| term.length() == 3));
        let found = ranked.iter().map(|(term, counts)| (*term, counts.total()));
        assert_eq!(found.collect::<BTreeMap<_, _>>(), expected);
    }
}

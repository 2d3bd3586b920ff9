//! Brown clustering, with a window of active classes.
//!
//! 1. Make a class of each of the `K` commonest words.
//! 2. Make a class of the next word. Of these `K + 1`, merge the two that lose the least mutual
//!    information between adjacent classes. Repeat until every word is in.
//! 3. Go on merging until one class is left. These last `K − 1` merges are the tree.

use linalg::{Flow, Matrix};
use text::{Corpus, WordId};

use super::active::{Active, Class};
use super::pairs::Pairs;
use super::{History, Merge};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TooLittleText {
    #[error(
        "{classes} classes need at least as many different words, and there are {words}. Ask for \
         fewer classes, or cluster more words."
    )]
    Words { classes: usize, words: usize },
    #[error(
        "No two of the words to cluster stand next to each other on a line, so there is nothing to \
         learn from. Use running text, not a list."
    )]
    Pairs,
}

/// A run of the algorithm: the classes now, and the merges that made them.
pub struct Clusterer {
    history: History,
    pairs: Pairs,
    active: Active,
    /// For each word that is in so far, the place of its class in `active`.
    slot_of: Vec<usize>,
}

/// The whole algorithm, on the corpus's commonest `words` words.
pub fn cluster(corpus: &Corpus, words: usize, classes: usize) -> Result<History, TooLittleText> {
    let mut clusterer = Clusterer::new(corpus, words, classes)?;
    while clusterer.step() == Flow::Continue {}
    Ok(clusterer.history)
}

impl Clusterer {
    /// Counts the pairs of adjacent words, and makes a class of each of the commonest words.
    pub fn new(corpus: &Corpus, words: usize, classes: usize) -> Result<Self, TooLittleText> {
        let words = words.min(corpus.vocabulary.len());
        if words < classes {
            return Err(TooLittleText::Words { classes, words });
        }
        let pairs = Pairs::count(corpus, words);
        if pairs.all == 0 {
            return Err(TooLittleText::Pairs);
        }
        let history = History { words, classes, merges: Vec::new() };
        let active = Active::new(classes + 1);
        let mut clusterer = Self { history, pairs, active, slot_of: Vec::new() };
        for _ in 0..classes {
            clusterer.admit_next_word();
        }
        Ok(clusterer)
    }

    /// One iteration: the next word comes in, if one is left, and two classes merge.
    pub fn step(&mut self) -> Flow {
        self.admit_next_word();
        self.merge_cheapest();
        Flow::done_if(self.history.is_complete())
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    fn admit_next_word(&mut self) {
        let word = self.slot_of.len();
        let free = self.active.slots.iter().position(Option::is_none);
        let Some(slot) = free.filter(|_| word < self.history.words) else { return };
        self.slot_of.push(slot);
        for [left, right] in self.pairs.take(word) {
            self.active.observe(self.slot_of[left], self.slot_of[right]);
        }
        self.active.insert(slot, Class { name: word as WordId, totals: self.pairs.totals[word] });
    }

    fn merge_cheapest(&mut self) {
        let Some((mut slots, loss)) = self.active.cheapest_merge() else { return };
        let name = |slot: usize| self.active.slots[slot].as_ref().map_or(0, |class| class.name);
        slots.sort_by_key(|&slot| name(slot));
        let bits = loss.max(0.0) / f64::from(self.pairs.all) / std::f64::consts::LN_2;
        self.history.merges.push(Merge { classes: slots.map(name), loss: bits as f32 });
        let [kept, freed] = slots;
        self.active.merge(kept, freed);
        self.slot_of.iter_mut().filter(|slot| **slot == freed).for_each(|slot| *slot = kept);
    }

    /// The first `most` active classes, and `log₂ p(a, b) / (p(a) p(b))` for `a` just before `b`.
    /// A pair that never occurs counts as half of one.
    pub fn adjacency(&self, most: usize) -> (Vec<WordId>, Matrix) {
        let classes = self.active.classes().map(|(slot, class)| (class.name, slot, class.totals));
        let mut named: Vec<_> = classes.collect();
        named.sort_unstable();
        named.truncate(most);
        let pmi = Matrix::from_fn(named.len(), named.len(), |a, b| {
            let ((_, a, [left, _]), (_, b, [_, right])) = (named[a], named[b]);
            let expected = left as f32 * right as f32 / self.pairs.all as f32;
            libm::log2f((self.active.count(a, b) as f32).max(0.5) / expected.max(0.5))
        });
        (named.into_iter().map(|(name, ..)| name).collect(), pmi)
    }

    /// The mutual information between the active classes, in bits.
    pub fn information(&self) -> f32 {
        let (all, mut sum) = (f64::from(self.pairs.all), 0.0);
        for (a, left) in self.active.classes() {
            for (b, right) in self.active.classes().filter(|&(b, _)| self.active.count(a, b) > 0) {
                let expected = f64::from(left.totals[0]) * f64::from(right.totals[1]) / all;
                let count = f64::from(self.active.count(a, b));
                sum += count / all * libm::log2(count / expected);
            }
        }
        sum as f32
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use linalg::Random;

    use super::*;
    use crate::brown::pairs::pairs_in;

    /// Straight from the definition. Words beyond `class_of` are not active, but count in the totals.
    fn information(corpus: &Corpus, words: usize, class_of: &[WordId]) -> f64 {
        let class = |word: WordId| class_of.get(word as usize).copied();
        let pairs: Vec<_> = corpus.lines().flat_map(|line| pairs_in(line, words)).collect();
        let (mut joint, mut left, mut right) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        let share = 1.0 / pairs.len() as f64;
        for [a, b] in pairs {
            *joint.entry([class(a), class(b)]).or_insert(0.0) += share;
            *left.entry(class(a)).or_insert(0.0) += share;
            *right.entry(class(b)).or_insert(0.0) += share;
        }
        let active = joint.iter().filter(|([a, b], _)| a.is_some() && b.is_some());
        active.map(|([a, b], p)| p * f64::log2(p / (left[a] * right[b]))).sum()
    }

    #[test]
    fn every_merge_is_the_one_that_brute_force_finds() {
        let mut random = Random::new(1);
        for (words, classes) in [(18, 2), (18, 5), (9, 9)] {
            let corpus = Corpus::from_lines((0..60).map(|_| {
                let mut word = 0;
                let mut next = || {
                    word = (word * 3 + random.below(4) * random.below(4)) % 22;
                    format!("w{word} ")
                };
                (0..7).map(|_| next()).collect::<String>()
            }));
            let history = cluster(&corpus, words, classes).unwrap();
            assert_eq!(history.merges.len(), words - 1);

            for (made, merge) in history.merges.iter().enumerate() {
                let mut class_of = history.classes_after(made);
                class_of.extend((class_of.len() as WordId..words as WordId).take(1));
                let loss = |[a, b]: [WordId; 2]| {
                    let merged: Vec<_> =
                        class_of.iter().map(|&c| if c == b { a } else { c }).collect();
                    information(&corpus, words, &class_of) - information(&corpus, words, &merged)
                };
                let names = || (0..class_of.len() as WordId).filter(|&c| class_of[c as usize] == c);
                let pairs =
                    names().flat_map(|b| names().filter(move |&a| a < b).map(move |a| [a, b]));
                let least = pairs.map(loss).fold(f64::INFINITY, f64::min);
                assert!((loss(merge.classes) - least).abs() < 1e-9, "merge {made} of {classes}");
                assert!((f64::from(merge.loss) - least).abs() < 1e-6);
            }
        }
    }

    #[test]
    fn too_little_text_is_refused() {
        let refusal = |lines: &[&str]| Clusterer::new(&Corpus::from_lines(lines), 100, 3).err();
        assert_eq!(refusal(&["a b"]), Some(TooLittleText::Words { classes: 3, words: 2 }));
        assert_eq!(refusal(&["a", "b", "c"]), Some(TooLittleText::Pairs));
    }
}

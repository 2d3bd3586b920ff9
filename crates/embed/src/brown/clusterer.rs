//! Brown clustering, with a window of active classes.
//!
//! 1. Make a class of each of the `K` commonest words.
//! 2. Make a class of the next word. Of these `K + 1`, merge the two that lose the least mutual
//!    information between adjacent classes. Repeat until every word is in.
//! 3. Go on merging until one class is left. These last `K − 1` merges are the tree.

use linalg::Matrix;
use text::{Corpus, WordId};

use super::active::{Active, Class};
use super::{History, Merge};

/// Corpus words that one call of `advance` counts.
const WORDS_A_CALL: usize = 100_000;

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

/// A word that is no rarer than another, seen beside it: twice its id, plus 1 if it came first.
/// There is one for every pair in the corpus, so it is kept to four bytes.
type Neighbour = u32;

pub struct Clusterer {
    history: History,
    lines_counted: usize,
    /// For each word, each time that it met a word that will be active by the time it is.
    neighbours: Vec<Vec<Neighbour>>,
    /// For each word, how often it is the left and the right word of a pair.
    totals: Vec<[u32; 2]>,
    pairs: u32,
    active: Active,
    /// For each word that is in so far.
    slot_of: Vec<usize>,
}

impl Clusterer {
    /// Clusters the corpus's commonest `words` words, or all that it has.
    pub fn new(corpus: &Corpus, words: usize, classes: usize) -> Result<Self, TooLittleText> {
        let words = words.min(corpus.vocabulary.len());
        if words < classes {
            return Err(TooLittleText::Words { classes, words });
        }
        if corpus.lines().all(|line| pairs_in(line, words).next().is_none()) {
            return Err(TooLittleText::Pairs);
        }
        Ok(Self {
            history: History { words, classes, merges: Vec::new() },
            lines_counted: 0,
            neighbours: vec![Vec::new(); words],
            totals: vec![[0; 2]; words],
            pairs: 0,
            active: Active::new(classes + 1),
            slot_of: Vec::new(),
        })
    }

    /// Counts some lines, opens one of the first classes or makes one merge. Says whether work is left.
    pub fn advance(&mut self, corpus: &Corpus) -> bool {
        if self.lines_counted < corpus.lines().len() {
            self.count_lines(corpus);
        } else if !self.has_opened() {
            self.admit_next_word();
        } else {
            self.admit_next_word();
            self.merge_cheapest();
        }
        !self.history.is_complete()
    }

    /// Whether the first `K` words each have their class, so that merging can start.
    pub fn has_opened(&self) -> bool {
        self.slot_of.len() >= self.history.classes
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    fn count_lines(&mut self, corpus: &Corpus) {
        let mut read = 0;
        while read < WORDS_A_CALL && self.lines_counted < corpus.lines().len() {
            let line = corpus.line(self.lines_counted);
            for [left, right] in pairs_in(line, self.history.words) {
                let neighbour = 2 * left.min(right) + u32::from(left < right);
                self.neighbours[left.max(right) as usize].push(neighbour);
                self.totals[left as usize][0] += 1;
                self.totals[right as usize][1] += 1;
                self.pairs += 1;
            }
            (read, self.lines_counted) = (read + line.len() + 1, self.lines_counted + 1);
        }
    }

    fn admit_next_word(&mut self) {
        let word = self.slot_of.len();
        let free = self.active.slots.iter().position(Option::is_none);
        let Some(slot) = free.filter(|_| word < self.history.words) else { return };
        self.slot_of.push(slot);
        for neighbour in std::mem::take(&mut self.neighbours[word]) {
            let other = self.slot_of[neighbour as usize / 2];
            match neighbour % 2 {
                1 => self.active.observe(other, slot),
                _ => self.active.observe(slot, other),
            }
        }
        self.active.insert(slot, Class { name: word as WordId, totals: self.totals[word] });
    }

    fn merge_cheapest(&mut self) {
        let Some((mut slots, loss)) = self.active.cheapest_merge() else { return };
        let name = |slot: usize| self.active.slots[slot].as_ref().map_or(0, |class| class.name);
        slots.sort_by_key(|&slot| name(slot));
        let bits = loss.max(0.0) / f64::from(self.pairs) / std::f64::consts::LN_2;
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
            let expected = left as f32 * right as f32 / self.pairs as f32;
            libm::log2f((self.active.count(a, b) as f32).max(0.5) / expected.max(0.5))
        });
        (named.into_iter().map(|(name, ..)| name).collect(), pmi)
    }

    /// The mutual information between the active classes, in bits.
    pub fn information(&self) -> f32 {
        let (all, mut sum) = (f64::from(self.pairs), 0.0);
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

/// Adjacent words that are both among the commonest `words`.
fn pairs_in(line: &[WordId], words: usize) -> impl Iterator<Item = [WordId; 2]> {
    let pairs = line.windows(2).map(|pair| [pair[0], pair[1]]);
    pairs.filter(move |pair| pair.iter().all(|&word| (word as usize) < words))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use linalg::Random;

    use super::*;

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
            let mut clusterer = Clusterer::new(&corpus, words, classes).unwrap();
            while clusterer.advance(&corpus) {}
            assert_eq!(clusterer.history.merges.len(), words - 1);

            for (made, merge) in clusterer.history.merges.iter().enumerate() {
                let mut class_of = clusterer.history.classes_after(made);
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

//! Finding a typed word in a vocabulary, whatever its case, and guessing at one that is not there.

use linalg::top_k;
use rustc_hash::FxHashMap;
use text::{Vocabulary, WordId, fold};

/// What a vocabulary needs to be searched without regard to case. Each method takes the vocabulary
/// that it was made from.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    /// For words that folding changes: the first word with each folded spelling.
    variants: FxHashMap<String, WordId>,
}

impl Lexicon {
    pub fn new(vocabulary: &Vocabulary) -> Self {
        let mut variants = FxHashMap::default();
        for (id, word) in (0..).zip(vocabulary.words()) {
            if word.bytes().any(|byte| byte.is_ascii_uppercase() || !byte.is_ascii()) {
                variants.entry(fold(word)).or_insert(id);
            }
        }
        Self { variants }
    }

    /// The first, and so commonest, of the word's spellings.
    pub fn commonest(&self, vocabulary: &Vocabulary, word: &str) -> Option<WordId> {
        let folded = fold(word);
        vocabulary.id(&folded).into_iter().chain(self.variants.get(&folded).copied()).min()
    }

    /// The word as typed if it is there; otherwise trimmed, in any case, with `_` for a space.
    pub fn find(&self, vocabulary: &Vocabulary, typed: &str) -> Option<WordId> {
        let spellings = [typed, typed.trim_ascii(), typed.trim(), &typed.trim().replace(' ', "_")];
        let exact = spellings.iter().find_map(|word| vocabulary.id(word));
        let in_any_case = || spellings.iter().find_map(|word| self.commonest(vocabulary, word));
        exact.or_else(in_any_case).or_else(|| vocabulary.find(typed))
    }

    /// The words that begin with `start`, commonest first.
    pub fn completions(vocabulary: &Vocabulary, start: &str) -> impl Iterator<Item = WordId> {
        let start = fold(start).replace('_', " ");
        let words = (0..).zip(vocabulary.words());
        words
            .filter(move |(_, word)| fold(word).replace('_', " ").starts_with(&start))
            .map(|(id, _)| id)
    }

    /// The `count` allowed words that are spelled most like `typed`. Commoner words win ties.
    pub fn suggestions(
        vocabulary: &Vocabulary,
        typed: &str,
        count: usize,
        allowed: impl Fn(WordId) -> bool,
    ) -> Vec<WordId> {
        let typed: Vec<char> = fold(typed.trim()).chars().take(40).collect();
        let words = (0..).zip(vocabulary.words()).filter(|&(id, _)| allowed(id));
        let scored = words.map(|(id, word)| {
            let word: Vec<char> = fold(word).chars().take(40).collect();
            (id, -(edit_distance(&typed, &word) as f32))
        });
        top_k(scored, count).into_iter().map(|(id, _)| id).collect()
    }
}

/// The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`.
fn edit_distance(a: &[char], b: &[char]) -> usize {
    let width = b.len() + 1;
    let mut table: Vec<usize> = (0..width).collect();
    table.reserve(a.len() * width);
    for i in 1..=a.len() {
        table.push(i);
        for j in 1..=b.len() {
            let at = |i: usize, j: usize| table[i * width + j];
            let changed = at(i - 1, j - 1) + usize::from(a[i - 1] != b[j - 1]);
            let best = changed.min(at(i - 1, j) + 1).min(at(i, j - 1) + 1);
            let swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            table.push(if swapped { best.min(at(i - 2, j - 2) + 1) } else { best });
        }
    }
    table[table.len() - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_typed_spelling_comes_first_then_the_commonest() {
        let words: Vocabulary = ["Apple", "apple", "New_York", ". . .", "\u{a0}"].iter().collect();
        let lexicon = Lexicon::new(&words);
        let found = ["apple", "APPLE", " new york ", ". . .", "\u{a0}", "pear", ""]
            .map(|typed| lexicon.find(&words, typed));
        assert_eq!(found, [Some(1), Some(0), Some(2), Some(3), Some(4), None, None]);
        assert_eq!(lexicon.commonest(&words, "apple"), Some(0));
        assert_eq!(Lexicon::completions(&words, "new y").collect::<Vec<_>>(), [2]);
    }

    #[test]
    fn a_swap_is_one_slip() {
        let words: Vocabulary = ["knight", "sing", "king"].iter().collect();
        assert_eq!(Lexicon::suggestions(&words, "knig", 1, |_| true), [2]);
        let letters = |word: &str| word.chars().collect::<Vec<_>>();
        assert_eq!(edit_distance(&letters("kitten"), &letters("sitting")), 3);
    }
}

//! The words that several sets of vectors share.
//!
//! A set that knows more words is asked harder questions and has more wrong answers
//! to choose from, so sets are best compared on the words that they all have.

use rustc_hash::FxHashSet;
use text::{Vocabulary, WordId, fold};

use super::ANALOGY_VOCABULARY;
use crate::WordVectors;

/// The words of every vocabulary met so far, in any case. Until it meets one, that is all words.
#[derive(Clone, Debug, Default)]
pub struct SharedWords {
    anywhere: Option<FxHashSet<String>>,
    /// Those among the first [`ANALOGY_VOCABULARY`] of every vocabulary.
    common: Option<FxHashSet<String>>,
}

impl SharedWords {
    pub fn meet(&mut self, vocabulary: &Vocabulary) {
        for (shared, limit) in
            [(&mut self.anywhere, usize::MAX), (&mut self.common, ANALOGY_VOCABULARY)]
        {
            let words = vocabulary.words().iter().take(limit).map(|word| fold(word));
            *shared = Some(words.filter(|word| holds(shared.as_ref(), word)).collect());
        }
    }

    pub fn for_pairs(&self, vectors: &WordVectors) -> WordVectors {
        restrict(vectors, self.anywhere.as_ref(), usize::MAX)
    }

    pub fn for_analogies(&self, vectors: &WordVectors) -> WordVectors {
        restrict(vectors, self.common.as_ref(), ANALOGY_VOCABULARY)
    }
}

fn holds(shared: Option<&FxHashSet<String>>, folded: &str) -> bool {
    shared.is_none_or(|shared| shared.contains(folded))
}

fn restrict(
    vectors: &WordVectors,
    shared: Option<&FxHashSet<String>>,
    limit: usize,
) -> WordVectors {
    let words = (0..).zip(vectors.vocabulary().words()).take(limit);
    let kept: Vec<WordId> =
        words.filter(|(_, word)| holds(shared, &fold(word))).map(|(id, _)| id).collect();
    vectors.restricted(&kept)
}

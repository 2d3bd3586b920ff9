//! A student's own test of word vectors: rated pairs, or analogy questions.

use embed::evaluation::{AnalogySection, RatedPair};
use serde::{Deserialize, Serialize};

use crate::packed::Packed;

/// The words are folded as a corpus's are. A file's content decides which of the two it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WordList {
    Similarity(Vec<RatedPair>),
    Analogies(Vec<AnalogySection>),
}

impl Packed for WordList {
    const NAME: &'static str = "a word list";
}

//! Testing word vectors on people's ratings of word pairs, and on analogies.

mod analogies;
mod shared;
mod similarity;

pub use analogies::{ANALOGY_VOCABULARY, AnalogySection, AnalogyTest, Mistake, Tally};
use serde::{Deserialize, Serialize};
pub use shared::SharedWords;
pub use similarity::{RatedPair, Similarity, pair_cosines, percentiles, similarity, spearman};

/// The three standard test sets, in lower case.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Benchmarks {
    pub wordsim: Vec<RatedPair>,
    pub simlex: Vec<RatedPair>,
    pub analogies: Vec<AnalogySection>,
}

//! Two sets of vectors side by side.

use runtime::Task;
use serde::{Deserialize, Serialize};

use super::{Neighbours, OptionalData, Scores};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompareTask {
    pub vectors: [String; 2],
    pub extras: OptionalData,
    /// Whether to answer the analogies, which takes seconds.
    pub analogies: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetScores {
    pub dimensions: usize,
    pub scores: Scores,
    /// The mean over the coordinates of [`CompareResult::coherence`].
    pub coherence: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompareQuery {
    pub word: String,
    /// From 0. One beyond the last reads the last.
    pub coordinate: usize,
    pub classroom: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompareResult {
    /// Empty if the word has no vector.
    pub neighbours: Neighbours,
    /// The words with the highest and the lowest values of the coordinate.
    pub ends: [Vec<String>; 2],
    /// The mean cosine among the words at one end, over both ends.
    pub coherence: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub probe: CompareQuery,
    pub readings: [CompareResult; 2],
}

impl Task for CompareTask {
    const NAME: &'static str = "word2vec-compare";
    const HEAVY: bool = true;
    const SNAPSHOT_MS: u32 = 250;
    type Snapshot = [SetScores; 2];
    type Command = ();
    type Query = CompareQuery;
    type Answer = Comparison;

    fn inputs(&self) -> Vec<String> {
        self.extras.after(&self.vectors)
    }
}

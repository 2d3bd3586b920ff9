//! Training on a few sentences in two dimensions, one example a step.

use embed::learn::{Combine, Example, Model, Objective, Tables, Working};
use runtime::{History, Task};
use serde::{Deserialize, Serialize};
use text::{Vocabulary, WordId};

/// Both tables must fit on the screen.
pub const MOST_SLOW_WORDS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SlowTask {
    /// One a line.
    pub sentences: String,
    pub model: Model,
    pub objective: Objective,
    pub combine: Combine,
    pub window: usize,
    pub negatives: usize,
    pub rate: f32,
    pub epochs: u32,
    pub seed: u32,
}

/// The step that is about to be taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SlowSnapshot {
    pub task: SlowTask,
    pub vocabulary: Vocabulary,
    pub tables: Tables,
    pub steps: u32,
    pub sentence: Vec<WordId>,
    /// Places in the sentence: the window's centre, and the word to predict.
    pub centre: usize,
    pub predicted: usize,
    pub example: Example,
    pub working: Working,
    /// Each epoch's mean.
    pub losses: History<f32>,
}

impl Task for SlowTask {
    const NAME: &'static str = "word2vec-slowly";
    const SNAPSHOT_MS: u32 = 60;
    type Snapshot = SlowSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();
}

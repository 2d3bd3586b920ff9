//! Training on a whole corpus.

use embed::learn::TrainingSettings;
use runtime::Task;
use serde::{Deserialize, Serialize};

use super::{Neighbours, OptionalData, Scores};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LearnTask {
    pub corpus: String,
    pub recipe: TrainingSettings,
    pub extras: OptionalData,
    /// `None` for a run that is only timed. Changing it does not disturb a run.
    pub watch: Option<Watch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    /// A group a line. Without any, the job chooses.
    pub words: String,
    pub classroom: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LearnSnapshot {
    pub tokens: usize,
    pub vocabulary: usize,
    /// The share of the training that is done.
    pub progress: f32,
    pub checkpoints: Vec<Checkpoint>,
    pub map: Map,
    pub excerpt: Excerpt,
    /// Once the run is over.
    pub scores: Option<Scores>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub epoch: f32,
    /// The mean since the checkpoint before.
    pub loss: Option<f32>,
    /// On WordSim-353 and SimLex-999.
    pub similarity: [Option<f32>; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub words: Vec<Watched>,
    /// The share of the watched words' variance that the map shows.
    pub variance_shown: f32,
    /// Of the first word of each group.
    pub neighbours: Vec<(String, Neighbours)>,
    /// Words that were asked for and have no vector, or no room on the map.
    pub left_out: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watched {
    pub word: String,
    pub group: usize,
    /// Its recent places on the map. The last is its place now.
    pub trail: Vec<[f32; 2]>,
}

/// A piece of the corpus, as the model reads it.
pub type Excerpt = Vec<(String, Role)>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Centre,
    Context,
    Outside,
    /// Too rare, or skipped by subsampling.
    Dropped,
}

impl Task for LearnTask {
    const NAME: &'static str = "word2vec";
    const HEAVY: bool = true;
    const SNAPSHOT_MS: u32 = 30;
    type Snapshot = LearnSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        self.extras.after(std::slice::from_ref(&self.corpus))
    }
}

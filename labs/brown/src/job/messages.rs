//! What the page and the job say to each other.

use embed::brown::History;
use embed::explore::Obscenities;
use linalg::Matrix;
use runtime::Task;
use serde::{Deserialize, Serialize};
use text::{Vocabulary, WordId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BrownTask {
    pub corpus: String,
    pub classes: usize,
    pub words: usize,
    /// Whether the site has the list of obscenities.
    pub obscenities: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BrownSnapshot {
    pub history: History,
    /// The mutual information of the active classes in bits, and at the end that of the leaves.
    pub information: f32,
    /// The commonest of those classes, and the PMI of each coming just before each.
    pub adjacency: (Vec<WordId>, Matrix),
}

/// The words being clustered. They do not change, so they are asked for once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordList {
    pub task: BrownTask,
    pub vocabulary: Vocabulary,
    pub counts: Vec<u32>,
    pub obscene: Vec<bool>,
}

impl Task for BrownTask {
    const NAME: &'static str = "brown";
    const HEAVY: bool = true;
    const SNAPSHOT_MS: u32 = 120;
    type Snapshot = BrownSnapshot;
    type Command = ();
    type Query = ();
    type Answer = WordList;

    fn inputs(&self) -> Vec<String> {
        let list = self.obscenities.then(|| Obscenities::ID.to_owned());
        [self.corpus.clone()].into_iter().chain(list).collect()
    }
}

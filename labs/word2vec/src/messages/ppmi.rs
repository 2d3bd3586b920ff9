//! Making PPMI + SVD word vectors from a corpus, to compare with skip-gram.

use embed::latent::{PpmiSettings, Step};
use runtime::Task;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PpmiTask {
    /// The id of a corpus.
    pub corpus: String,
    pub settings: PpmiSettings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PpmiSnapshot {
    pub step: Step,
    /// The singular values, once it is done.
    pub values: Vec<f32>,
}

impl Task for PpmiTask {
    const NAME: &'static str = "ppmi";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    const SNAPSHOT_MS: u32 = 100;
    type Snapshot = PpmiSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        vec![self.corpus.clone()]
    }
}

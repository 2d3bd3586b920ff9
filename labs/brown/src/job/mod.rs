//! Clusters a corpus. A step is one merge.

pub(crate) mod messages;

use embed::brown::Clusterer;
use embed::explore::Obscenities;
use linalg::Matrix;
use runtime::{Count, Entry, Flow, Inputs, Job, JobError, Progress};
use text::{Corpus, Vocabulary, WordId};

use crate::{BrownSnapshot, BrownTask, WordList};

pub const JOBS: &[Entry] = &[Entry::of::<BrownJob>()];

/// Classes in the picture of which follows which.
const PICTURED: usize = 14;

pub struct BrownJob {
    clusterer: Clusterer,
    words: WordList,
    /// The information and the adjacency of the leaves, which the last merges destroy.
    leaves: Option<(f32, (Vec<WordId>, Matrix))>,
}

impl BrownJob {
    fn measure(&self) -> (f32, (Vec<WordId>, Matrix)) {
        (self.clusterer.information(), self.clusterer.adjacency(PICTURED))
    }
}

impl Job for BrownJob {
    type Task = BrownTask;

    fn new(task: BrownTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let corpus: Corpus = inputs.next_packed()?;
        let listed: Vec<String> = if task.obscenities { inputs.next_packed()? } else { Vec::new() };
        let clusterer = Clusterer::new(&corpus, task.words, task.classes)?;
        let words = clusterer.history().words;
        let vocabulary: Vocabulary = corpus.vocabulary.words()[..words].iter().collect();
        let (counts, obscene) =
            (corpus.counts[..words].to_vec(), Obscenities::new(listed).mask(&vocabulary));
        Ok(Self { clusterer, words: WordList { task, vocabulary, counts, obscene }, leaves: None })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let history = self.clusterer.history();
        if history.merges.len() == history.merges_before_tree() {
            self.leaves = Some(self.measure());
        }
        Ok(self.clusterer.step())
    }

    fn snapshot(&mut self) -> BrownSnapshot {
        let (information, adjacency) = self.leaves.clone().unwrap_or_else(|| self.measure());
        BrownSnapshot { history: self.clusterer.history().clone(), information, adjacency }
    }

    fn progress(&self) -> Progress {
        Progress::counting("Merge", self.count())
    }

    fn count(&self) -> Count {
        let history = self.clusterer.history();
        Some([history.merges.len(), history.words - 1])
    }

    fn answer(&mut self, (): ()) -> WordList {
        self.words.clone()
    }
}

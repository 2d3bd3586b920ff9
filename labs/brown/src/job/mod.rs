//! The `brown` lab. A step is one merge.

use embed::brown::Clusterer;
use embed::explore::Obscenities;
use linalg::Matrix;
use runtime::{Entry, Flow, Inputs, Job, JobError, Progress};
use text::{Corpus, Vocabulary, WordId};

use crate::{BrownSnapshot, BrownTask, Lexicon};

pub const JOBS: &[Entry] = &[Entry::of::<BrownJob>()];

/// Classes in the picture of which follows which.
const PICTURED: usize = 14;

pub struct BrownJob {
    corpus: Corpus,
    clusterer: Clusterer,
    lexicon: Lexicon,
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
        let mut clusterer = Clusterer::new(&corpus, task.words, task.classes)?;
        // Counting is as quick as reading the corpus was, and gives the lab its first picture.
        while !clusterer.has_opened() {
            clusterer.advance(&corpus);
        }
        let words = clusterer.history().words;
        let vocabulary: Vocabulary = corpus.vocabulary.words()[..words].iter().collect();
        let (counts, obscene) =
            (corpus.counts[..words].to_vec(), Obscenities::new(listed).mask(&vocabulary));
        Ok(Self {
            corpus,
            clusterer,
            lexicon: Lexicon { task, vocabulary, counts, obscene },
            leaves: None,
        })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let history = self.clusterer.history();
        if history.merges.len() == history.merges_before_tree() {
            self.leaves = Some(self.measure());
        }
        Ok(Flow::done_if(!self.clusterer.advance(&self.corpus)))
    }

    fn snapshot(&mut self) -> BrownSnapshot {
        let (information, adjacency) = self.leaves.clone().unwrap_or_else(|| self.measure());
        BrownSnapshot { history: self.clusterer.history().clone(), information, adjacency }
    }

    fn progress(&self) -> Progress {
        let history = self.clusterer.history();
        let (made, all) = (history.merges.len(), history.words - 1);
        Progress::counting("Merge", made, all)
    }

    fn answer(&mut self, (): ()) -> Lexicon {
        self.lexicon.clone()
    }
}

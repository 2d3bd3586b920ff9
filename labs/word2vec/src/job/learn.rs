//! Trains on a corpus, scores the vectors and puts them in the store.

use embed::evaluation::{Benchmarks, RatedPair, spearman};
use embed::explore::Obscenities;
use embed::learn::{Learner, Model};
use linalg::vector;
use runtime::{Choice, Flow, Inputs, Job, JobError, Kind, Made, Progress};
use text::Corpus;

use super::excerpt::excerpt;
use super::watcher::Watcher;
use super::{Exam, read_extras};
use crate::{Checkpoint, Excerpt, LearnSnapshot, LearnTask};

/// The map's plane is tilted this many times in a run, so it does not depend on the frame rate.
const TICKS: f32 = 400.0;
const TICKS_A_CHECKPOINT: u32 = 8;

pub struct LearnJob {
    task: LearnTask,
    corpus: Corpus,
    benchmarks: Benchmarks,
    obscenities: Obscenities,
    learner: Learner,
    tick: u32,
    checkpoints: Vec<Checkpoint>,
    watcher: Option<Watcher>,
    excerpt: Excerpt,
    /// Once training is over.
    exam: Option<Exam>,
    is_done: bool,
    made: Option<Made>,
}

impl LearnJob {
    fn start_watching(&mut self) {
        let watch = self.task.watch.as_ref();
        self.watcher =
            watch.map(|watch| Watcher::new(watch, &self.corpus, &self.learner, &self.obscenities));
    }

    fn record(&mut self) {
        let tests = [&self.benchmarks.wordsim, &self.benchmarks.simlex];
        self.checkpoints.push(Checkpoint {
            epoch: self.learner.progress() * self.task.recipe.epochs as f32,
            similarity: tests.map(|pairs| self.similarity(pairs)),
            loss: self.learner.take_loss(),
        });
        self.watcher.iter_mut().for_each(Watcher::forget_neighbours);
    }

    /// Reads just the test's words, where a copy of all the vectors would slow the run.
    fn similarity(&self, pairs: &[RatedPair]) -> Option<f32> {
        let vector = |word: &String| {
            let id = self.corpus.vocabulary.id(word)?;
            ((id as usize) < self.learner.vocabulary_size()).then(|| self.learner.vector(id))
        };
        let judge = |RatedPair { words: [a, b], rating }: &RatedPair| {
            Some((*rating, vector::cosine(&vector(a)?, &vector(b)?)))
        };
        let (ratings, cosines): (Vec<f32>, Vec<f32>) = pairs.iter().filter_map(judge).unzip();
        spearman(&ratings, &cosines)
    }

    fn finish_training(&mut self) -> Result<(), JobError> {
        let vectors = self.learner.vectors(&self.corpus)?;
        let LearnTask { corpus, recipe, extras, .. } = &self.task;
        let model = recipe.model.label();
        let negatives = match recipe.model {
            Model::Glove => String::new(),
            _ => format!(" {} negatives,", recipe.negatives),
        };
        self.made = Some(Made {
            kind: Kind::Vectors,
            name: format!("{model} of {corpus}, window {}", recipe.window),
            provenance: format!(
                "Trained in this browser by {model} on the corpus “{corpus}”: {} dimensions, \
                 window {},{negatives} {} epochs, seed {}.",
                recipe.dimensions, recipe.window, recipe.epochs, recipe.seed
            ),
            bytes: formats::vectors::pack(&vectors),
        });
        self.exam = Some(Exam::new(&vectors, &self.benchmarks, extras.benchmarks));
        Ok(())
    }
}

impl Job for LearnJob {
    type Task = LearnTask;

    fn new(task: LearnTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let corpus: Corpus = inputs.next_packed()?;
        let (benchmarks, obscenities) = read_extras(task.extras, &mut inputs)?;
        let learner = Learner::new(&corpus, &task.recipe)?;
        let mut job = Self {
            excerpt: excerpt(&corpus, learner.vocabulary_size(), &task.recipe, &obscenities),
            task,
            corpus,
            benchmarks,
            obscenities,
            learner,
            tick: 0,
            checkpoints: Vec::new(),
            watcher: None,
            exam: None,
            is_done: false,
            made: None,
        };
        job.start_watching();
        job.record();
        Ok(job)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        if let Some(exam) = &mut self.exam {
            self.is_done = !exam.advance();
            return Ok(Flow::done_if(self.is_done));
        }
        let more = self.learner.advance(&self.corpus)?;
        let tick = (self.learner.progress() * TICKS) as u32;
        let last = std::mem::replace(&mut self.tick, tick);
        if let Some(watcher) = &mut self.watcher {
            (last..tick).for_each(|_| watcher.follow(&self.learner));
        }
        if !more || tick / TICKS_A_CHECKPOINT > last / TICKS_A_CHECKPOINT {
            self.record();
        }
        if !more {
            self.finish_training()?;
        }
        Ok(Flow::Continue)
    }

    fn snapshot(&mut self) -> LearnSnapshot {
        let map = self.watcher.as_mut().map(|watcher| watcher.map(&self.corpus, &self.learner));
        LearnSnapshot {
            tokens: self.corpus.tokens().len(),
            vocabulary: self.learner.vocabulary_size(),
            progress: self.learner.progress(),
            checkpoints: self.checkpoints.clone(),
            map: map.unwrap_or_default(),
            excerpt: self.excerpt.clone(),
            scores: self.exam.as_ref().filter(|_| self.is_done).map(|exam| exam.scores),
        }
    }

    fn progress(&self) -> Progress {
        let (share, epochs) = (self.learner.progress(), self.task.recipe.epochs);
        let epoch = epochs.min(1 + (share * epochs as f32) as u32);
        match (&self.exam, self.learner.counting()) {
            (Some(exam), _) if !self.is_done => {
                Progress::new("Answering the analogies", exam.progress())
            }
            (_, Some(counted)) => Progress::new("Counting co-occurrences", counted),
            _ => Progress::counting("Epoch", epoch as usize, epochs as usize).with_share(share),
        }
    }

    fn answer(&mut self, (): ()) {}

    fn retune(&mut self, task: LearnTask) -> Option<Flow> {
        (task.recipe == self.task.recipe).then(|| {
            self.task = task;
            self.start_watching();
            Flow::done_if(self.is_done)
        })
    }

    fn take_made(&mut self) -> Vec<Made> {
        self.made.take().into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use embed::learn::{Recipe, learn};
    use formats::packed::pack;

    use super::*;
    use crate::{Extras, Watch};

    #[test]
    fn watching_a_run_does_not_change_its_vectors() {
        let corpus =
            Corpus::from_lines(["the king drinks red wine", "a darn cat eats mice"].repeat(200));
        let recipe = Recipe { dimensions: 6, ..Recipe::default() };
        let task = |words: &str| LearnTask {
            corpus: "test".into(),
            recipe: recipe.clone(),
            extras: Extras { benchmarks: false, obscenities: true },
            watch: Some(Watch { words: words.into(), classroom: true }),
        };
        let inputs = Inputs::new(vec![pack(&corpus), pack(&vec!["darn".to_owned()])]);
        let mut job = LearnJob::new(task(""), inputs).unwrap();
        while job.advance().unwrap() == Flow::Continue {
            job.snapshot();
            job.retune(task("Cat mice\nking unicorn")).unwrap();
        }
        assert_eq!(
            job.take_made()[0].bytes,
            formats::vectors::pack(&learn(&corpus, &recipe).unwrap())
        );
        let map = job.snapshot().map;
        assert_eq!((map.words.len(), map.left_out), (3, vec!["unicorn".to_owned()]));
        assert!(map.neighbours[0].1.iter().all(|(word, _)| word != "darn"));
    }
}

//! Trains on a corpus, scores the vectors and puts them in the store.

use embed::evaluation::{Benchmarks, RatedPair, spearman};
use embed::explore::Obscenities;
use embed::learn::{Learner, Model};
use linalg::vector;
use runtime::{Choice, Count, Flow, Inputs, Job, JobError, Kind, Made, Progress};
use text::Corpus;

use super::excerpt::excerpt;
use super::watched::WatchedWords;
use super::{Scoring, read_optional_data};
use crate::{Checkpoint, Excerpt, LearnSnapshot, LearnTask};

/// The map's plane is tilted this many times in a run, so it does not depend on the frame rate.
const TICKS: f32 = 400.0;
const TICKS_PER_CHECKPOINT: u32 = 8;

pub struct LearnJob {
    task: LearnTask,
    corpus: Corpus,
    benchmarks: Benchmarks,
    obscenities: Obscenities,
    learner: Learner,
    tick: u32,
    checkpoints: Vec<Checkpoint>,
    watched: Option<WatchedWords>,
    excerpt: Excerpt,
    /// Once training is over.
    scoring: Option<Scoring>,
    is_done: bool,
    made: Option<Made>,
}

impl LearnJob {
    fn start_watching(&mut self) {
        let watch = self.task.watch.as_ref();
        self.watched = watch
            .map(|watch| WatchedWords::new(watch, &self.corpus, &self.learner, &self.obscenities));
    }

    fn record(&mut self) {
        let tests = [&self.benchmarks.wordsim, &self.benchmarks.simlex];
        self.checkpoints.push(Checkpoint {
            epoch: self.learner.progress() * self.task.recipe.epochs as f32,
            similarity: tests.map(|pairs| self.similarity(pairs)),
            loss: self.learner.take_loss(),
        });
        self.watched.iter_mut().for_each(WatchedWords::forget_neighbours);
    }

    /// Reads just the test's words, where a copy of all the vectors would slow the run.
    fn similarity(&self, pairs: &[RatedPair]) -> Option<f32> {
        let vector = |word: &String| {
            let id = self.corpus.vocabulary.id(word)?;
            ((id as usize) < self.learner.vocabulary_size()).then(|| self.learner.vector(id))
        };
        let rating_and_cosine = |RatedPair { words: [a, b], rating }: &RatedPair| {
            Some((*rating, vector::cosine(&vector(a)?, &vector(b)?)))
        };
        let (ratings, cosines): (Vec<f32>, Vec<f32>) =
            pairs.iter().filter_map(rating_and_cosine).unzip();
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
            name: format!("{model} on {corpus}, window {}", recipe.window),
            provenance: format!(
                "Trained in this browser by {model} on the corpus “{corpus}”: {} dimensions, \
                 window {},{negatives} {} epochs, seed {}.",
                recipe.dimensions, recipe.window, recipe.epochs, recipe.seed
            ),
            bytes: formats::vectors::pack(&vectors),
        });
        self.scoring = Some(Scoring::new(&vectors, &self.benchmarks, extras.benchmarks));
        Ok(())
    }
}

impl Job for LearnJob {
    type Task = LearnTask;

    fn new(task: LearnTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let corpus: Corpus = inputs.next_packed()?;
        let (benchmarks, obscenities) = read_optional_data(task.extras, &mut inputs)?;
        let learner = Learner::new(&corpus, &task.recipe)?;
        task.recipe.check_subsampling(&corpus, learner.vocabulary_size())?;
        let mut job = Self {
            excerpt: excerpt(&corpus, learner.vocabulary_size(), &task.recipe, &obscenities),
            task,
            corpus,
            benchmarks,
            obscenities,
            learner,
            tick: 0,
            checkpoints: Vec::new(),
            watched: None,
            scoring: None,
            is_done: false,
            made: None,
        };
        job.start_watching();
        job.record();
        Ok(job)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        if let Some(scoring) = &mut self.scoring {
            self.is_done = scoring.step() == Flow::Done;
            return Ok(Flow::done_if(self.is_done));
        }
        let is_trained = self.learner.step(&self.corpus)? == Flow::Done;
        let tick = (self.learner.progress() * TICKS) as u32;
        let last = std::mem::replace(&mut self.tick, tick);
        if let Some(watched) = &mut self.watched {
            (last..tick).for_each(|_| watched.follow(&self.learner));
        }
        if is_trained || tick / TICKS_PER_CHECKPOINT > last / TICKS_PER_CHECKPOINT {
            self.record();
        }
        if is_trained {
            self.finish_training()?;
        }
        Ok(Flow::Continue)
    }

    fn snapshot(&mut self) -> LearnSnapshot {
        let map = self.watched.as_mut().map(|watched| watched.map(&self.corpus, &self.learner));
        LearnSnapshot {
            tokens: self.corpus.tokens().len(),
            vocabulary: self.learner.vocabulary_size(),
            progress: self.learner.progress(),
            checkpoints: self.checkpoints.clone(),
            map: map.unwrap_or_default(),
            excerpt: self.excerpt.clone(),
            scores: self.scoring.as_ref().filter(|_| self.is_done).map(|scoring| scoring.scores),
        }
    }

    fn progress(&self) -> Progress {
        match (&self.scoring, self.learner.counting()) {
            (Some(scoring), _) if !self.is_done => {
                Progress::new("Answering the analogies", scoring.progress())
            }
            (_, Some(counted)) => Progress::new("Counting pairs of words", counted),
            _ => Progress::new("Epoch", self.learner.progress()),
        }
    }

    fn count(&self) -> Count {
        let in_epochs =
            (self.scoring.is_none() || self.is_done) && self.learner.counting().is_none();
        let epochs = self.task.recipe.epochs as usize;
        let done = (self.learner.progress() * epochs as f32) as usize;
        in_epochs.then_some([epochs.min(done + 1), epochs])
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
    use embed::learn::{TrainingSettings, learn};
    use formats::packed::pack;

    use super::*;
    use crate::{OptionalData, Watch};

    #[test]
    fn watching_a_run_does_not_change_its_vectors() {
        let corpus =
            Corpus::from_lines(["the king drinks red wine", "a darn cat eats mice"].repeat(200));
        let recipe = TrainingSettings { dimensions: 6, ..TrainingSettings::default() };
        let task = |words: &str| LearnTask {
            corpus: "test".into(),
            recipe: recipe.clone(),
            extras: OptionalData { benchmarks: false, obscenities: true },
            watch: Some(Watch { words: words.into(), classroom: true }),
        };
        let inputs = Inputs::new(vec![pack(&corpus), pack(&vec!["darn".to_owned()])]);
        let mut job = LearnJob::new(task(""), inputs).unwrap();
        while job.advance().unwrap() == Flow::Continue {
            job.snapshot();
            job.retune(task("Cat mice\nking unicorn")).unwrap();
        }
        let made = job.take_made().remove(0);
        assert_eq!(made.name, "Skip-gram on test, window 5");
        assert_eq!(made.bytes, formats::vectors::pack(&learn(&corpus, &recipe).unwrap()));
        let map = job.snapshot().map;
        assert_eq!((map.words.len(), map.left_out), (3, vec!["unicorn".to_owned()]));
        assert!(map.neighbours[0].1.iter().all(|(word, _)| word != "darn"));
    }
}

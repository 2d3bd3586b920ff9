//! Slides a window along a few sentences. A step is one example.

use embed::learn::{Example, LearnError, Model, Noise, Objective, Tables};
use linalg::{Matrix, Random};
use runtime::{Count, Flow, History, Inputs, Job, JobError, Progress};
use text::{Corpus, WordId};

use crate::{MOST_SLOW_WORDS, SlowSnapshot, SlowTask};

/// A run that passes this has diverged, though its numbers have not yet overflowed.
const LARGEST_COORDINATE: f32 = 1e6;

#[derive(Debug, thiserror::Error)]
enum SentencesError {
    #[error("There is nothing to predict. Write a sentence with at least two different words.")]
    NoPairs,
    #[error(
        "These sentences have {0} different words, and the tables have room for \
         {MOST_SLOW_WORDS}. Shorten them, or train on them as your own text under “Train on real text”."
    )]
    TooManyWords(usize),
}

/// Where an example comes from. In CBOW the predicted word is the centre.
#[derive(Clone, Copy)]
struct Place {
    line: usize,
    centre: usize,
    predicted: usize,
}

pub struct SlowJob {
    task: SlowTask,
    corpus: Corpus,
    /// One epoch's.
    places: Vec<Place>,
    tables: Tables,
    noise: Noise,
    random: Random,
    steps: usize,
    example: Example,
    epoch_loss: f32,
    losses: History<f32>,
}

fn context(line: &[WordId], centre: usize, window: usize) -> impl Iterator<Item = usize> + use<> {
    (centre.saturating_sub(window)..line.len().min(centre + window + 1))
        .filter(move |&at| at != centre)
}

fn places(corpus: &Corpus, task: &SlowTask) -> Vec<Place> {
    let mut places = Vec::new();
    for (line, words) in corpus.lines().enumerate().filter(|(_, words)| words.len() > 1) {
        for centre in 0..words.len() {
            let place = |predicted| Place { line, centre, predicted };
            match task.model {
                Model::Cbow => places.push(place(centre)),
                _ => places.extend(context(words, centre, task.window).map(place)),
            }
        }
    }
    places
}

impl SlowJob {
    fn place(&self) -> Place {
        self.places[self.steps % self.places.len()]
    }

    fn draw_example(&mut self) {
        let Place { line, centre, predicted } = self.place();
        let line = self.corpus.line(line);
        let inputs = match self.task.model {
            Model::Cbow => context(line, centre, self.task.window).map(|at| line[at]).collect(),
            _ => vec![line[centre]],
        };
        let sampled = (self.task.objective == Objective::Sampling).then(|| {
            let mut sampled = Vec::new();
            while sampled.len() < self.task.negatives {
                self.noise.draw(1, line[predicted], &mut self.random, &mut sampled);
            }
            sampled
        });
        self.example = Example { inputs, real: line[predicted], sampled };
    }

    fn epochs_done(&self) -> u32 {
        (self.steps / self.places.len()) as u32
    }
}

impl Job for SlowJob {
    type Task = SlowTask;

    fn new(task: SlowTask, _: Inputs) -> Result<Self, JobError> {
        let corpus = Corpus::from_lines(task.sentences.lines());
        let (words, places) = (corpus.vocabulary.len(), places(&corpus, &task));
        if words < 2 || places.is_empty() {
            return Err(SentencesError::NoPairs.into());
        } else if words > MOST_SLOW_WORDS {
            return Err(SentencesError::TooManyWords(words).into());
        }
        let mut random = Random::new(task.seed.into());
        let [input, output] =
            [(); 2].map(|()| Matrix::from_fn(words, 2, |_, _| random.between(-1.0, 1.0)));
        let mut job = Self {
            noise: Noise::new(&corpus.counts),
            tables: Tables { input, output },
            example: Example { inputs: Vec::new(), real: 0, sampled: None },
            task,
            corpus,
            places,
            random,
            steps: 0,
            epoch_loss: 0.0,
            losses: History::default(),
        };
        job.draw_example();
        Ok(job)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let working = self.tables.work_out(&self.example, self.task.combine);
        let mut stepped = self.tables.clone();
        stepped.step(&self.example, &working, self.task.rate);
        let mut coordinates = stepped.input.values().iter().chain(stepped.output.values());
        if !coordinates.all(|x| x.abs() < LARGEST_COORDINATE) {
            return Err(LearnError::Diverged { rate: self.task.rate }.into());
        }
        (self.tables, self.steps) = (stepped, self.steps + 1);
        self.epoch_loss += working.loss / self.places.len() as f32;
        if self.steps.is_multiple_of(self.places.len()) {
            self.losses.record(self.epochs_done(), std::mem::take(&mut self.epoch_loss));
        }
        self.draw_example();
        Ok(Flow::done_if(self.epochs_done() >= self.task.epochs))
    }

    fn snapshot(&mut self) -> SlowSnapshot {
        let Place { line, centre, predicted } = self.place();
        SlowSnapshot {
            task: self.task.clone(),
            vocabulary: self.corpus.vocabulary.clone(),
            tables: self.tables.clone(),
            steps: self.steps as u32,
            sentence: self.corpus.line(line).to_vec(),
            centre,
            predicted,
            example: self.example.clone(),
            working: self.tables.work_out(&self.example, self.task.combine),
            losses: self.losses.clone(),
        }
    }

    fn progress(&self) -> Progress {
        let steps = self.task.epochs as usize * self.places.len();
        Progress::new("Epoch", self.steps as f32 / steps as f32)
    }

    fn count(&self) -> Count {
        let epochs = self.task.epochs;
        Some([epochs.min(self.epochs_done() + 1) as usize, epochs as usize])
    }

    fn answer(&mut self, (): ()) {}
}

#[cfg(test)]
mod tests {
    use linalg::vector::squared_distance;

    use super::*;
    use crate::Word2VecSettings;

    #[test]
    fn all_four_models_bring_words_with_the_same_contexts_together() {
        for model in [Model::SkipGram, Model::Cbow] {
            for objective in [Objective::Softmax, Objective::Sampling] {
                let task = SlowTask { model, objective, ..Word2VecSettings::default().slow };
                let job = runtime::finish::<SlowJob>(task, vec![]).unwrap();
                let row =
                    |word| job.tables.input.row(job.corpus.vocabulary.id(word).unwrap() as usize);
                let apart = |a, b| squared_distance(row(a), row(b));
                assert!(apart("king", "queen") < apart("king", "cat"), "{model:?} {objective:?}");
                let losses = job.losses.entries();
                assert!(losses[39].1 < 0.7 * losses[0].1, "{model:?} {objective:?}");
            }
        }
    }
}

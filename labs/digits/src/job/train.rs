//! Training from scratch. A step is one batch.

use nn::Score;
use nn::digits::{Evaluation, Images, Training};
use runtime::{Choice, Count, Flow, Inputs, Job, JobError, Made, Progress};

use super::load;
use crate::{MNIST, SAMPLE, TrainSnapshot, TrainTask, TrainedNetwork};

const TRAINING_POINTS: usize = 80;
/// A mean over fewer is mostly noise.
const IMAGES_PER_POINT: usize = 400;
/// Each costs as much as training on 300 images.
const TEST_POINTS: usize = 12;
/// A mean loss above this means that training has diverged. Guessing gives 2.3.
const DIVERGED_LOSS: f32 = 1e6;

#[derive(Debug, thiserror::Error)]
#[error(
    "Training diverged in step {step}: the steps were too large, and the loss grew without \
     limit. Lower the learning rate from {rate}."
)]
struct Diverged {
    step: usize,
    rate: f32,
}

pub struct TrainJob {
    task: TrainTask,
    training: Training,
    test: Images,
    sample: Images,
    /// The score and size of each batch since the last point of the training curve.
    recent: Vec<(Score, f32)>,
    evaluation: Evaluation,
    snapshot: TrainSnapshot,
    made: Vec<Made>,
}

impl TrainJob {
    fn learn(&mut self) -> Result<(), Diverged> {
        let score = self.training.step();
        let ends_broken = self.training.is_done() && !self.training.network().is_finite();
        if score.loss.is_nan() || score.loss > DIVERGED_LOSS || ends_broken {
            return Err(Diverged {
                step: self.training.steps_done(),
                rate: self.task.recipe.rate(),
            });
        }
        self.recent.push((score, self.training.batch_size() as f32));
        let seen_in_all = self.snapshot.images * self.task.recipe.epochs as usize;
        if self.is_due((seen_in_all / IMAGES_PER_POINT).clamp(1, TRAINING_POINTS)) {
            let mean = |of: fn(&Score) -> f32| {
                let total: f32 = self.recent.iter().map(|(score, size)| of(score) * size).sum();
                total / self.recent.iter().map(|(_, size)| size).sum::<f32>()
            };
            let score = Score { loss: mean(|s| s.loss), accuracy: mean(|s| s.accuracy) };
            self.snapshot.training.push((self.epoch(), score));
            self.recent.clear();
        }
        if self.is_due(TEST_POINTS.max(self.task.recipe.epochs as usize)) {
            self.test_on_sample();
        }
        Ok(())
    }

    /// Whether the latest step completed one of `parts` equal parts of the run.
    fn is_due(&self, parts: usize) -> bool {
        let part = |step: usize| step as u64 * parts as u64 / self.training.steps_in_all() as u64;
        part(self.training.steps_done()) > part(self.training.steps_done() - 1)
    }

    fn epoch(&self) -> f32 {
        self.training.share_done() * self.task.recipe.epochs as f32
    }

    fn test_on_sample(&mut self) {
        let score = Evaluation::of(self.training.network(), &self.sample).score();
        self.snapshot.test.push((self.epoch(), score));
    }

    fn keep_network(&mut self) {
        let (recipe, network) = (&self.task.recipe, self.training.network());
        let accuracy = self.evaluation.accuracy();
        let provenance = format!(
            "{} epochs of {} on {} {} images{}{}, seed {}.",
            recipe.epochs,
            recipe.method.label(),
            self.snapshot.images,
            if self.task.data.training == MNIST { "MNIST" } else { "of your" },
            if recipe.distort { ", distorted" } else { "" },
            if recipe.strokes { ", with generated handwriting" } else { "" },
            recipe.seed,
        );
        let how = format!("{:.1}% right", 100.0 * accuracy);
        self.made.push(load::artefact(network, &how, provenance));
        self.snapshot.outcome = Some(TrainedNetwork { network: network.clone(), accuracy });
    }
}

impl Job for TrainJob {
    type Task = TrainTask;

    fn new(task: TrainTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let (mut images, mut test) = load::training_images(&mut inputs, &task.data)?;
        if test.is_empty() {
            test = load::test_images(&mut inputs, &task.data)?;
        }
        if let Some(most) = task.images.filter(|&most| most < images.len()) {
            images = images.sample(most);
        }
        let mut job = Self {
            snapshot: TrainSnapshot { images: images.len(), ..TrainSnapshot::default() },
            training: Training::new(task.recipe.clone(), images),
            sample: test.sample(SAMPLE),
            task,
            test,
            recent: Vec::new(),
            evaluation: Evaluation::default(),
            made: Vec::new(),
        };
        job.test_on_sample();
        Ok(job)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        if !self.training.is_done() {
            self.learn()?;
        } else if self.evaluation.test_batch(self.training.network(), &self.test) == Flow::Done {
            self.keep_network();
        }
        Ok(Flow::done_if(self.snapshot.outcome.is_some()))
    }

    fn snapshot(&mut self) -> TrainSnapshot {
        self.snapshot.clone()
    }

    fn progress(&self) -> Progress {
        Progress::new("Epoch", self.training.share_done())
    }

    fn count(&self) -> Count {
        let epochs = self.task.recipe.epochs as usize;
        Some([epochs.min(self.epoch() as usize + 1), epochs])
    }

    fn answer(&mut self, (): ()) {}

    fn take_made(&mut self) -> Vec<Made> {
        std::mem::take(&mut self.made)
    }
}

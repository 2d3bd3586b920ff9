//! The `xor` lab: gradient descent on points in the plane. A step is one epoch.

use linalg::{Matrix, Random};
use nn::plane::{DataSet, EXTENT, Point};
use nn::{Loss, Method, Network, Optimiser, Output, Pass, Score, Trainer};
use protocol::labs::xor::{PlaneSnapshot, PlaneTask};
use protocol::{History, Progress};

use crate::{Entry, Flow, Inputs, Job, JobError};

pub const JOBS: &[Entry] = &[Entry::of::<PlaneJob>()];

const POINTS: usize = 250;
const BATCH: usize = 10;
const GRID_SIDE: usize = 80;

#[derive(Debug, thiserror::Error)]
#[error(
    "Training diverged in epoch {epoch}: each step overshot further than the last, until the \
     weights were too large to hold. Lower the learning rate from {rate}."
)]
struct Diverged {
    epoch: u32,
    rate: f32,
}

pub struct PlaneJob {
    task: PlaneTask,
    points: Vec<Point>,
    inputs: Matrix,
    targets: Matrix,
    trainer: Trainer,
    epoch: u32,
    losses: History<f32>,
    order: Vec<u32>,
    batch: (Matrix, Matrix),
    grid_pass: Pass,
}

impl PlaneJob {
    fn score(&mut self) -> Score {
        self.trainer.evaluate(&self.inputs, &self.targets)
    }
}

impl Job for PlaneJob {
    type Task = PlaneTask;

    fn new(task: PlaneTask, _: Inputs) -> Result<Self, JobError> {
        let points = task.data.sample(POINTS, &mut Random::stream(task.seed, 0));
        let hidden: Vec<_> = task.layers.iter().map(|&units| (units, task.activation)).collect();
        let network =
            Network::random(2, &hidden, 1, Output::Sigmoid, &mut Random::stream(task.seed, 1));
        let mut trainer =
            Trainer::new(network, Loss::CrossEntropy, Optimiser::new(Method::Sgd, task.rate));
        trainer.random = Random::stream(task.seed, 2);
        let mut job = Self {
            inputs: Matrix::from_rows(points.iter().map(|point| point.at)),
            targets: Matrix::from_rows(points.iter().map(|point| [f32::from(point.class)])),
            order: (0..points.len() as u32).collect(),
            task,
            points,
            trainer,
            epoch: 0,
            losses: History::default(),
            batch: Default::default(),
            grid_pass: Pass::default(),
        };
        let loss = job.score().loss;
        job.losses.record(0, loss);
        Ok(job)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let before = self.trainer.network.clone();
        self.trainer.random.shuffle(&mut self.order);
        for rows in self.order.chunks(BATCH) {
            self.batch.0.gather(&self.inputs, rows);
            self.batch.1.gather(&self.targets, rows);
            self.trainer.step(&self.batch.0, &self.batch.1);
        }
        let loss = self.score().loss;
        if !loss.is_finite() || !self.trainer.network.is_finite() {
            self.trainer.network = before;
            return Err(Diverged { epoch: self.epoch + 1, rate: self.task.rate }.into());
        }
        self.epoch += 1;
        self.losses.record(self.epoch, loss);
        Ok(Flow::done_if(self.epoch >= self.task.epochs))
    }

    fn snapshot(&mut self) -> PlaneSnapshot {
        let [low, high] =
            if self.task.data == DataSet::Xor { [-0.5, 1.5] } else { [-EXTENT, EXTENT] };
        let at = |cell: usize| low + (high - low) * (cell as f32 + 0.5) / GRID_SIDE as f32;
        let cells = (0..GRID_SIDE * GRID_SIDE)
            .map(|i| [at(i % GRID_SIDE), at(GRID_SIDE - 1 - i / GRID_SIDE)]);
        let predictions = self.grid_pass.forward(&self.trainer.network, &Matrix::from_rows(cells));
        PlaneSnapshot {
            grid: Matrix::new(GRID_SIDE, GRID_SIDE, predictions.values().to_vec()),
            epoch: self.epoch,
            network: self.trainer.network.clone(),
            points: self.points.clone(),
            score: self.score(),
            losses: self.losses.clone(),
            bounds: [low, high],
        }
    }

    fn progress(&self) -> Progress {
        let label = format!("Epoch {} of {}", self.epoch, self.task.epochs);
        Progress::new(label, self.epoch as f32 / self.task.epochs as f32)
    }

    fn answer(&mut self, (): ()) {}
}

#[cfg(test)]
mod tests {
    use nn::Activation;
    use protocol::labs::xor::XorSettings;

    use super::*;

    fn scores_over_100_seeds(activation: Activation) -> impl Iterator<Item = Score> {
        let task = move |seed| PlaneTask { seed, activation, ..XorSettings::default().task };
        (0..100).map(move |seed| crate::finish::<PlaneJob>(task(seed), vec![]).unwrap().score())
    }

    #[test]
    fn the_defaults_solve_xor_on_at_least_95_of_100_seeds() {
        let solved =
            scores_over_100_seeds(Activation::Tanh).filter(|score| score.accuracy == 1.0).count();
        assert!(solved >= 95, "{solved}");
    }

    #[test]
    fn linear_activations_stall_at_ln_2() {
        for score in scores_over_100_seeds(Activation::Linear) {
            assert!(score.accuracy <= 0.75 && (score.loss - 2_f32.ln()).abs() < 1e-3, "{score:?}");
        }
    }
}

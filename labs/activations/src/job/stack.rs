//! Trains a stack on the four points of a gate. A step is one epoch.

use linalg::{Matrix, Random};
use nn::depth::Stack;
use nn::perceptron::INPUTS;
use nn::{Activation, Loss, Method, Optimiser, Pass, Score};
use runtime::{Count, Flow, History, Inputs, Job, JobError, Progress};

use crate::{BOUNDS, StackSnapshot, StackTask};

/// Adam's first rate. It falls to 0 over the run, so that the loss settles.
const RATE: f32 = 0.04;
const MAP_SIDE: usize = 48;

pub struct StackJob {
    task: StackTask,
    stack: Stack,
    optimiser: Optimiser,
    inputs: Matrix,
    targets: Matrix,
    epoch: u32,
    losses: History<f32>,
}

impl StackJob {
    fn score(&self) -> Score {
        let (network, mut pass) = (self.stack.layer_by_layer(), Pass::default());
        pass.forward(&network, &self.inputs);
        pass.score(&network, Loss::CrossEntropy, &self.targets)
    }
}

impl Job for StackJob {
    type Task = StackTask;

    fn new(task: StackTask, _: Inputs) -> Result<Self, JobError> {
        let hidden: Vec<_> = task.layers.iter().map(|&units| (units, task.activation)).collect();
        let gain = if task.activation == Activation::Linear { task.gain } else { 1.0 };
        let mut job = Self {
            stack: Stack::random(&hidden, gain, &mut Random::stream(task.seed, 1)),
            optimiser: Optimiser::new(Method::Adam, RATE),
            inputs: Matrix::from_rows(INPUTS),
            targets: Matrix::from_rows(task.gate.0.map(|on| [f32::from(on)])),
            epoch: 0,
            losses: History::default(),
            task,
        };
        job.losses.record(0, job.score().loss);
        Ok(job)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        self.optimiser.rate = RATE * (1.0 - self.epoch as f32 / self.task.epochs as f32);
        self.stack.descend(&self.inputs, &self.targets, &mut self.optimiser);
        self.epoch += 1;
        self.losses.record(self.epoch, self.score().loss);
        Ok(Flow::done_if(self.epoch >= self.task.epochs))
    }

    fn snapshot(&mut self) -> StackSnapshot {
        let [low, high] = BOUNDS;
        let at = |cell: usize| low + (high - low) * (cell as f32 + 0.5) / MAP_SIDE as f32;
        let cells =
            (0..MAP_SIDE * MAP_SIDE).map(|i| [at(i % MAP_SIDE), at(MAP_SIDE - 1 - i / MAP_SIDE)]);
        let cells = Matrix::from_rows(cells);
        let maps = [self.stack.layer_by_layer(), self.stack.multiplied_out()]
            .map(|network| Matrix::new(MAP_SIDE, MAP_SIDE, network.predict(&cells).into_values()));
        let gaps = maps[0].values().iter().zip(maps[1].values()).map(|(a, b)| (a - b).abs());
        StackSnapshot {
            task: self.task.clone(),
            epoch: self.epoch,
            stack: self.stack.clone(),
            score: self.score(),
            losses: self.losses.clone(),
            gap: gaps.fold(0.0, f32::max),
            maps,
        }
    }

    fn progress(&self) -> Progress {
        Progress::counting("Epoch", self.count())
    }

    fn count(&self) -> Count {
        Some([self.epoch as usize, self.task.epochs as usize])
    }

    fn answer(&mut self, (): ()) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ActivationsSettings;

    fn finished(task: StackTask) -> StackSnapshot {
        runtime::finish::<StackJob>(task, vec![]).unwrap().snapshot()
    }

    #[test]
    fn a_linear_stack_stalls_on_xor_at_ln_2_with_at_most_three_right() {
        for seed in 0..100 {
            let layers = vec![1 + seed as usize % 6; 1 + seed as usize % 4];
            let gain = [0.25, 0.5, 1.0, 1.5, 2.0][seed as usize % 5];
            let StackSnapshot { score, gap, .. } =
                finished(StackTask { seed, layers, gain, ..ActivationsSettings::default().stack });
            assert!((score.loss - 2_f32.ln()).abs() < 1e-3, "{seed}: {score:?}");
            assert!(score.accuracy <= 0.75 && gap < 1e-5, "{seed}: {score:?}, {gap}");
        }
    }

    #[test]
    fn steps_leave_the_hidden_layers_as_they_began() {
        let task =
            StackTask { activation: Activation::Step, ..ActivationsSettings::default().stack };
        let start = StackJob::new(task.clone(), Inputs::default()).unwrap().stack.network;
        let end = finished(task).stack.network;
        assert_eq!(start.layers[..2], end.layers[..2]);
        assert_ne!(start.layers[2], end.layers[2]);
    }
}

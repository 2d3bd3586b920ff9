//! The `features` lab: a hidden layer learns from the restaurants. A step is one round.

mod own;

use linalg::Matrix;
use nn::restaurants::{Learner, r_squared};
use runtime::{Entry, Flow, History, Inputs, Job, JobError, Progress};

use crate::{RestaurantSnapshot, RestaurantTask};

pub const JOBS: &[Entry] = &[Entry::of::<RestaurantJob>(), Entry::of::<own::TableJob>()];

pub struct RestaurantJob {
    task: RestaurantTask,
    learner: Learner,
    /// The training set's, then the test set's.
    inputs: [Matrix; 2],
    popularity: [Vec<f32>; 2],
    round: u32,
    fits: History<[f32; 2]>,
}

impl RestaurantJob {
    fn fit(&self) -> [f32; 2] {
        [0, 1].map(|set| {
            let predictions = self.learner.network().predict(&self.inputs[set]);
            r_squared(predictions.values(), &self.popularity[set])
        })
    }
}

impl Job for RestaurantJob {
    type Task = RestaurantTask;

    fn new(task: RestaurantTask, _: Inputs) -> Result<Self, JobError> {
        let town = task.town();
        let (inputs, popularity) = (town.inputs(task.encoding()), town.popularity());
        let learner =
            Learner::new(inputs[0].clone(), &popularity[0], task.units, task.l1, task.seed);
        let mut job =
            Self { task, learner, inputs, popularity, round: 0, fits: History::default() };
        job.fits.record(0, job.fit());
        Ok(job)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        self.learner.round(self.round as f32 / self.task.rounds as f32);
        self.round += 1;
        if self.fits.wants(self.round) {
            self.fits.record(self.round, self.fit());
        }
        Ok(Flow::done_if(self.round >= self.task.rounds))
    }

    fn snapshot(&mut self) -> RestaurantSnapshot {
        RestaurantSnapshot {
            task: self.task.clone(),
            round: self.round,
            network: self.learner.network().clone(),
            fit: self.fit(),
            fits: self.fits.clone(),
        }
    }

    fn progress(&self) -> Progress {
        let label = format!("Round {} of {}", self.round, self.task.rounds);
        Progress::new(label, self.round as f32 / self.task.rounds as f32)
    }

    fn answer(&mut self, (): ()) {}
}

#[cfg(test)]
mod tests {
    use nn::restaurants::{Linear, Recipe, correlation, hidden_outputs};

    use super::*;
    use crate::FeaturesSettings;

    /// The test set's `R²` for raw inputs, the good recipe and the network, and how well the
    /// worst-matched of that recipe's sub-scores correlates with a unit.
    fn outcome(restaurants: usize, seed: u32) -> [f32; 4] {
        let task = RestaurantTask { restaurants, seed, ..FeaturesSettings::default().task };
        let scores = Recipe::GOOD.scores(&task.town());
        let job = runtime::finish::<RestaurantJob>(task, vec![]).unwrap();
        let [y, test_y] = &job.popularity;
        let linear =
            |[x, test_x]: &[Matrix; 2]| r_squared(&Linear::fit(x, y).predict(test_x), test_y);
        let units = hidden_outputs(job.learner.network(), &job.inputs[1]);
        let best = |score| {
            let r = |unit| correlation(&units.column(unit), &scores[1].column(score)).abs();
            (0..units.columns()).map(r).fold(0.0, f32::max)
        };
        [linear(&job.inputs), linear(&scores), job.fit()[1], (0..3).map(best).fold(1.0, f32::min)]
    }

    /// Of each figure, over 20 seeds. `--nocapture` shows the spread that the docs quote.
    fn medians(restaurants: usize) -> [f32; 4] {
        let outcomes: Vec<_> = (1..=20).map(|seed| outcome(restaurants, seed)).collect();
        [0, 1, 2, 3].map(|figure| {
            let mut values: Vec<f32> = outcomes.iter().map(|outcome| outcome[figure]).collect();
            values.sort_by(f32::total_cmp);
            let median = (values[9] + values[10]) / 2.0;
            println!(
                "{restaurants} restaurants: {median:.2} ({:.2} to {:.2})",
                values[0], values[19]
            );
            median
        })
    }

    #[test]
    fn both_kinds_of_feature_beat_raw_inputs_and_line_up() {
        let [raw, hand, learned, match_] = medians(400);
        assert!(raw < 0.82 && hand > 0.92 && learned > 0.92 && match_ > 0.95);
    }

    #[test]
    fn with_little_data_hand_made_features_win() {
        let [raw, hand, learned, _] = medians(30);
        assert!(hand > raw + 0.15 && hand > learned + 0.15);
    }
}

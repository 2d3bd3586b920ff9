//! A hidden layer learns from the restaurants. A step is one round.

use linalg::Matrix;
use nn::restaurants::{FeatureLearner, r_squared};
use runtime::{Count, Flow, History, Inputs, Job, JobError, Progress};

use crate::{RestaurantSnapshot, RestaurantTask};

pub struct RestaurantJob {
    task: RestaurantTask,
    learner: FeatureLearner,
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
        let data = task.town();
        let (inputs, popularity) = (data.inputs(task.encoding()), data.popularity());
        let learner =
            FeatureLearner::new(inputs[0].clone(), &popularity[0], task.units, task.l1, task.seed);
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
        Progress::counting("Round", self.count())
    }

    fn count(&self) -> Count {
        Some([self.round as usize, self.task.rounds as usize])
    }

    fn answer(&mut self, (): ()) {}
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;

    use nn::restaurants::{HandMadeFeatures, Linear, correlation, hidden_outputs};

    use super::*;
    use crate::FeaturesSettings;

    /// The defaults are checked on these seeds. Each seed has its own restaurants.
    const DEVELOPMENT: RangeInclusive<u32> = 101..=110;
    /// These played no part in choosing or checking the defaults.
    const FRESH: RangeInclusive<u32> = 1001..=1020;

    /// The test set's `R²` for raw inputs, the good sub-scores and the network, and how well the
    /// worst-matched of those sub-scores correlates with a unit.
    fn figures(task: RestaurantTask) -> [f32; 4] {
        let scores = HandMadeFeatures::GOOD.scores(&task.town());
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

    /// The median of each figure. `--nocapture` shows the ranges that the manual quotes.
    fn medians(seeds: RangeInclusive<u32>, edit: impl Fn(&mut RestaurantTask)) -> [f32; 4] {
        let mut task = FeaturesSettings::default().task;
        edit(&mut task);
        let mut line = format!("Seeds {seeds:?} of {task:?}:");
        let runs: Vec<_> = seeds.map(|seed| figures(RestaurantTask { seed, ..task })).collect();
        let medians = [0, 1, 2, 3].map(|figure| {
            let mut values: Vec<f32> = runs.iter().map(|run| run[figure]).collect();
            values.sort_by(f32::total_cmp);
            let (middle, last) = (values.len() / 2, values.len() - 1);
            let median = (values[middle - 1] + values[middle]) / 2.0;
            line += &format!("  {median:.3} ({:.2} to {:.2})", values[0], values[last]);
            median
        });
        println!("{line}");
        medians
    }

    #[test]
    fn on_development_data_no_other_setting_is_clearly_better_than_the_defaults() {
        let [.., usual_fit, usual_match] = medians(DEVELOPMENT, |_| ());
        let others = [(2, 0.05), (4, 0.05), (8, 0.05), (3, 0.0), (3, 0.02), (3, 0.1), (3, 0.2)];
        let results =
            others.map(|other| medians(DEVELOPMENT, |task| (task.units, task.l1) = other));
        for [.., fit, matched] in results {
            assert!(fit < usual_fit + 0.01 && matched < usual_match + 0.01);
        }
    }

    #[test]
    fn both_kinds_of_feature_beat_raw_inputs_and_line_up() {
        let [raw, hand, learned, matched] = medians(FRESH, |_| ());
        assert!(raw < 0.82 && hand > 0.92 && learned > 0.92 && matched > 0.95);
    }

    #[test]
    fn with_little_data_hand_made_features_win() {
        let [raw, hand, learned, _] = medians(FRESH, |task| task.restaurants = 30);
        assert!(hand > raw + 0.15 && hand > learned + 0.15);
    }
}

//! A student's own table: a seeded fifth of its rows is held out, and both models learn the rest.

use formats::input::counted;
use formats::points::{Labels, Points};
use linalg::{Matrix, Random};
use nn::Scaling;
use nn::restaurants::{Learner, Linear, r_squared};
use runtime::{Flow, History, Inputs, Job, JobError, Progress};

use crate::{MAX_FEATURES, MAX_ROWS, MIN_ROWS, Showing, TableSnapshot, TableTask};

/// More would only hide each other.
const MOST_DOTS: usize = 400;

pub struct TableJob {
    rounds: u32,
    round: u32,
    features: Vec<(String, Scaling)>,
    label: (String, Scaling),
    /// Standardised: the training set's, then the test set's.
    inputs: [Matrix; 2],
    targets: [Vec<f32>; 2],
    linear: Linear,
    learner: Learner,
    fits: History<[f32; 2]>,
}

/// What is to be predicted, and its name. Two classes are 0 and 1.
fn amounts(column: String, labels: Labels) -> Result<(String, Vec<f32>), JobError> {
    let classes = match labels {
        Labels::Numbers(numbers) => return Ok((column, numbers)),
        Labels::Classes(classes) => classes,
    };
    let number = |name: &String| name.parse().ok().filter(|value: &f32| value.is_finite());
    let (name, values) = match (classes.names.iter().map(number).collect(), &classes.names[..]) {
        (Some(values), _) => (column, values),
        (None, [_, second]) => (format!("{column} is {second}"), vec![0.0, 1.0]),
        (None, names) => {
            return Err(JobError(format!(
                "These models predict an amount, or one of two classes, but “{column}” has {}. \
                 Under “Preview and options”, choose another column as the label.",
                counted(names.len(), "class")
            )));
        }
    };
    Ok((name, classes.of_rows.iter().map(|&class| values[class as usize]).collect()))
}

impl TableJob {
    fn showing(&self, predict: impl Fn(&Matrix) -> Vec<f32>) -> Showing {
        let predictions = self.inputs.each_ref().map(predict);
        let pairs = self.targets[1].iter().zip(&predictions[1]).take(MOST_DOTS);
        Showing {
            fit: [0, 1].map(|set| r_squared(&predictions[set], &self.targets[set])),
            dots: pairs.map(|(&y, &guess)| [y, guess].map(|it| self.label.1.undo(it))).collect(),
        }
    }

    fn learned(&self) -> Showing {
        self.showing(|rows| self.learner.network().predict(rows).values().to_vec())
    }
}

impl Job for TableJob {
    type Task = TableTask;

    fn new(task: TableTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let Points { features: table, columns, label_column, labels } = inputs.next_packed()?;
        if !(MIN_ROWS..=MAX_ROWS).contains(&table.rows()) || table.columns() > MAX_FEATURES {
            return Err(JobError(format!(
                "This lab takes from {MIN_ROWS} to {} and up to {MAX_FEATURES} features, and the table has {} and {}.",
                counted(MAX_ROWS, "row"),
                counted(table.rows(), "row"),
                counted(table.columns(), "feature")
            )));
        }
        let (name, amounts) = amounts(label_column, labels)?;
        let mut order: Vec<usize> = (0..table.rows()).collect();
        Random::stream(task.seed, 0).shuffle(&mut order);
        let sets = <[_; 2]>::from(order.split_at(order.len() - order.len() / 5));
        let amounts = sets.map(|rows| rows.iter().map(|&row| amounts[row]).collect::<Vec<_>>());
        if amounts.iter().any(|set| set.iter().all(|&amount| amount == set[0])) {
            return Err(JobError(format!(
                "“{name}” is the same in all the training rows or all the test rows, so R² has no \
                 meaning. Add rows, or try another seed."
            )));
        }

        // The test rows have no say in the scaling.
        let raw = sets.map(|rows| Matrix::from_rows(rows.iter().map(|&row| table.row(row))));
        let (scalings, scaling) = (Scaling::of_columns(&raw[0]), Scaling::of(&amounts[0]));
        let inputs = raw.map(|set| {
            Matrix::from_fn(set.rows(), set.columns(), |i, j| scalings[j].apply(set[(i, j)]))
        });
        let targets = amounts.map(|set| set.iter().map(|&y| scaling.apply(y)).collect::<Vec<_>>());
        let mut job = Self {
            rounds: task.rounds,
            round: 0,
            features: columns.into_iter().zip(scalings).collect(),
            label: (name, scaling),
            linear: Linear::fit(&inputs[0], &targets[0]),
            learner: Learner::new(inputs[0].clone(), &targets[0], task.units, task.l1, task.seed),
            inputs,
            targets,
            fits: History::default(),
        };
        job.fits.record(0, job.learned().fit);
        Ok(job)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        self.learner.round(self.round as f32 / self.rounds as f32);
        self.round += 1;
        if self.fits.wants(self.round) {
            self.fits.record(self.round, self.learned().fit);
        }
        Ok(Flow::done_if(self.round >= self.rounds))
    }

    fn snapshot(&mut self) -> TableSnapshot {
        TableSnapshot {
            features: self.features.clone(),
            label: self.label.clone(),
            rows: self.targets.each_ref().map(Vec::len),
            linear_weights: self.linear.weights.clone(),
            network: self.learner.network().clone(),
            showings: [self.showing(|rows| self.linear.predict(rows)), self.learned()],
            fits: self.fits.clone(),
        }
    }

    fn progress(&self) -> Progress {
        let label = format!("Round {} of {}", self.round, self.rounds);
        Progress::new(label, self.round as f32 / self.rounds as f32)
    }

    fn answer(&mut self, (): ()) {}
}

#[cfg(test)]
mod tests {
    use formats::classes::Classes;

    use super::*;

    fn run(label: impl Fn(&[f32]) -> f32) -> Result<TableSnapshot, JobError> {
        let mut random = Random::new(1);
        let features = Matrix::from_fn(300, 2, |_, j| [1e4, 0.01][j] * random.between(-1.0, 1.0));
        let labels = Labels::Numbers(features.each_row().map(label).collect());
        let (columns, label_column) = (vec!["a".into(), "b".into()], "y".into());
        let bytes = formats::packed::pack(&Points { features, columns, label_column, labels });
        let task = TableTask { table: String::new(), units: 4, l1: 0.0, rounds: 100, seed: 1 };
        Ok(runtime::finish::<TableJob>(task, vec![bytes])?.snapshot())
    }

    #[test]
    fn only_the_hidden_layer_learns_a_curve_whatever_the_units() {
        let [linear, learned] = run(|x| x[0] * x[0]).unwrap().showings;
        assert!(linear.fit[1] < 0.1 && learned.fit[1] > 0.95, "{:?}", [linear.fit, learned.fit]);
        let [linear, _] = run(|x| x[0] + 1e6 * x[1]).unwrap().showings;
        assert!(linear.dots.iter().all(|[y, guess]| (y - guess).abs() < 0.1));
        assert!(run(|_| 7.0).is_err());
    }

    #[test]
    fn classes_are_amounts_if_they_are_numbers_or_two() {
        let read = |names: &[&str]| {
            let names = names.iter().map(|&name| name.into()).collect();
            amounts("y".into(), Labels::Classes(Classes { names, of_rows: vec![1, 0] })).ok()
        };
        assert_eq!(read(&["3", "5", "8"]), Some(("y".into(), vec![5.0, 3.0])));
        assert_eq!(read(&["no", "yes"]), Some(("y is yes".into(), vec![1.0, 0.0])));
        assert_eq!(read(&["a", "b", "c"]), None);
    }
}

//! The linear model and the hidden layer, on a student's own table. A step is one round.

use linalg::{Matrix, vector};
use nn::Network;
use nn::restaurants::{FeatureLearner, Linear, r_squared};
use runtime::{Count, Flow, History, Inputs, Job, JobError, Progress};

use super::table::Table;
use crate::{ModelResult, TableSnapshot, TableTask};

/// More would only hide each other.
const MOST_DOTS: usize = 400;

enum LinearModel {
    LeastSquares(Linear),
    /// It has no formula for its best weights, so it trains beside the network.
    Softmax(Box<FeatureLearner>),
}

pub struct TableJob {
    rounds: u32,
    round: u32,
    table: Table,
    linear: LinearModel,
    learner: FeatureLearner,
    fits: History<[f32; 2]>,
}

/// Each row's amount, or its most probable class.
fn predict(network: &Network, inputs: &Matrix) -> Vec<f32> {
    let value = |outputs: &[f32]| match outputs {
        [amount] => *amount,
        probabilities => vector::argmax(probabilities) as f32,
    };
    network.predict(inputs).each_row().map(value).collect()
}

impl TableJob {
    fn result(&self, predict: impl Fn(&Matrix) -> Vec<f32>) -> ModelResult {
        let Table { inputs, targets, classes, label: (_, scaling), .. } = &self.table;
        let (predictions, class_of) = (inputs.each_ref().map(predict), self.table.class_of());
        let pairs = |set: usize| targets[set].iter().zip(&predictions[set]);
        let accuracy = |set: usize| {
            let right = pairs(set).filter(|&(&y, &guess)| class_of(y) == class_of(guess));
            right.count() as f32 / targets[set].len() as f32
        };
        let mut by_class = vec![[0, 0]; classes.len()];
        for (&y, &guess) in pairs(1).filter(|_| !classes.is_empty()) {
            let [right, all] = &mut by_class[class_of(y)];
            *right += usize::from(class_of(y) == class_of(guess));
            *all += 1;
        }
        let fit = |set: usize| match self.table.needs_softmax() {
            true => accuracy(set),
            false => r_squared(&predictions[set], &targets[set]),
        };
        let dot = |(&y, &guess): (&f32, &f32)| [y, guess].map(|value| scaling.undo(value));
        ModelResult {
            fit: [0, 1].map(fit),
            dots: pairs(1).take(MOST_DOTS).map(dot).collect(),
            accuracy: (!classes.is_empty()).then(|| accuracy(1)),
            by_class,
        }
    }

    fn result_of(&self, learner: &FeatureLearner) -> ModelResult {
        self.result(|rows| predict(learner.network(), rows))
    }
}

impl Job for TableJob {
    type Task = TableTask;

    fn new(task: TableTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let table = Table::new(inputs.next_packed()?, task.seed)?;
        let (x, y) = (&table.inputs[0], &table.targets[0]);
        let (linear, learner) = if table.needs_softmax() {
            let one_hot = Matrix::from_fn(y.len(), table.classes.len(), |row, class| {
                f32::from(y[row] == class as f32)
            });
            let model = |units, l1| {
                FeatureLearner::classifier(x.clone(), one_hot.clone(), units, l1, task.seed)
            };
            (LinearModel::Softmax(Box::new(model(0, 0.0))), model(task.units, task.l1))
        } else {
            let learner = FeatureLearner::new(x.clone(), y, task.units, task.l1, task.seed);
            (LinearModel::LeastSquares(Linear::fit(x, y)), learner)
        };
        let mut job = Self {
            rounds: task.rounds,
            round: 0,
            table,
            linear,
            learner,
            fits: History::default(),
        };
        job.fits.record(0, job.result_of(&job.learner).fit);
        Ok(job)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let progress = self.round as f32 / self.rounds as f32;
        self.learner.round(progress);
        if let LinearModel::Softmax(learner) = &mut self.linear {
            learner.round(progress);
        }
        self.round += 1;
        if self.fits.wants(self.round) {
            self.fits.record(self.round, self.result_of(&self.learner).fit);
        }
        Ok(Flow::done_if(self.round >= self.rounds))
    }

    fn snapshot(&mut self) -> TableSnapshot {
        let (linear_weights, linear) = match &self.linear {
            LinearModel::LeastSquares(model) => {
                (model.weights.clone(), self.result(|rows| model.predict(rows)))
            }
            LinearModel::Softmax(learner) => {
                (learner.network().layers[0].weights.values().to_vec(), self.result_of(learner))
            }
        };
        TableSnapshot {
            features: self.table.features.clone(),
            label: self.table.label.clone(),
            classes: self.table.classes.clone(),
            rows: self.table.targets.each_ref().map(Vec::len),
            linear_weights,
            network: self.learner.network().clone(),
            showings: [linear, self.result_of(&self.learner)],
            fits: self.fits.clone(),
        }
    }

    fn progress(&self) -> Progress {
        Progress::counting("Round", self.count())
    }

    fn count(&self) -> Count {
        Some([self.round as usize, self.rounds as usize])
    }

    fn answer(&mut self, (): ()) {}
}

#[cfg(test)]
mod tests {
    use formats::classes::Classes;
    use formats::points::{Labels, Points};
    use linalg::Random;

    use super::*;

    fn results(features: Matrix, labels: Labels) -> Result<[ModelResult; 2], JobError> {
        let columns = (0..features.columns()).map(|column| column.to_string()).collect();
        let points = Points { features, columns, label_column: "y".into(), labels };
        let task = TableTask { table: String::new(), units: 4, l1: 0.0, rounds: 100, seed: 1 };
        let mut job = runtime::finish::<TableJob>(task, vec![formats::packed::pack(&points)])?;
        Ok(job.snapshot().showings)
    }

    /// Two columns on very different scales.
    fn features() -> Matrix {
        let mut random = Random::new(1);
        Matrix::from_fn(300, 2, |_, j| [1e4, 0.01][j] * random.between(-1.0, 1.0))
    }

    fn of_amounts(label: impl Fn(&[f32]) -> f32) -> Result<[ModelResult; 2], JobError> {
        results(features(), Labels::Numbers(features().each_row().map(label).collect()))
    }

    fn of_classes(names: &[&str], class: impl Fn(&[f32]) -> u32) -> [ModelResult; 2] {
        let names = names.iter().map(|&name| name.into()).collect();
        let of_rows = features().each_row().map(class).collect();
        results(features(), Labels::Classes(Classes { names, of_rows })).unwrap()
    }

    #[test]
    fn only_the_hidden_layer_learns_a_curve_whatever_the_units() {
        let [linear, learned] = of_amounts(|x| x[0] * x[0]).unwrap();
        assert!(linear.fit[1] < 0.1 && learned.fit[1] > 0.95, "{:?}", [linear.fit, learned.fit]);
        let [linear, _] = of_amounts(|x| x[0] + 1e6 * x[1]).unwrap();
        assert!(linear.dots.iter().all(|[y, guess]| (y - guess).abs() < 0.1));
        assert_eq!(linear.accuracy, None);
        assert!(of_amounts(|_| 7.0).is_err());
    }

    #[test]
    fn only_the_hidden_layer_learns_classes_that_lie_in_stripes() {
        let stripe = |x: &[f32]| (x[0].abs() / 3400.0) as u32;
        let [linear, learned] = of_classes(&["a", "b", "c"], stripe);
        assert!(linear.fit[1] < 0.6 && learned.fit[1] > 0.9, "{:?}", [linear.fit, learned.fit]);
        let [right, all] =
            [0, 1].map(|i| learned.by_class.iter().map(|class| class[i]).sum::<usize>());
        assert_eq!((all, learned.accuracy), (60, Some(right as f32 / 60.0)));

        let quadrant = |x: &[f32]| u32::from(x[0] > 0.0) + 2 * u32::from(x[1] > 0.0);
        assert!(of_classes(&["0", "1", "2", "3"], quadrant)[0].fit[1] > 0.9);
    }

    #[test]
    fn two_classes_get_an_accuracy_whatever_their_names() {
        for names in [["no", "yes"], ["2", "4"]] {
            let results = of_classes(&names, |x| u32::from(x[0] > 0.0));
            assert!(results.iter().all(|model| model.accuracy > Some(0.9)), "{names:?}");
        }
    }

    #[test]
    fn one_hot_columns_give_each_category_its_own_mean() {
        let one_hot = Matrix::from_fn(90, 3, |row, column| f32::from(row % 3 == column));
        let amounts = (0..90).map(|row| [5.0, -2.0, 11.0][row % 3]).collect();
        let [linear, _] = results(one_hot, Labels::Numbers(amounts)).unwrap();
        assert!(linear.dots.iter().all(|[y, guess]| (y - guess).abs() < 1e-3));
    }
}

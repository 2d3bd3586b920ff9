//! A student's table, made ready for the models: split by the seed, and standardised.

use formats::input::counted;
use formats::points::{Labels, Points};
use linalg::{Matrix, Random};
use nn::Scaling;

use crate::{MAX_FEATURES, MAX_ROWS, MIN_ROWS};

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error(
        "This lab takes from {MIN_ROWS} to {} and up to {MAX_FEATURES} features, and the table has {} and {}.",
        counted(MAX_ROWS, "row"),
        counted(*.rows, "row"),
        counted(*.features, "feature")
    )]
    Size { rows: usize, features: usize },
    #[error(
        "“{0}” is the same in all the training rows or all the test rows, so a score has no meaning. \
         Add rows, or try another seed."
    )]
    Constant(String),
}

/// Each pair is for the training set, then the test set.
pub struct Table {
    pub features: Vec<(String, Scaling)>,
    pub label: (String, Scaling),
    /// Empty if the label is an amount.
    pub classes: Vec<String>,
    pub inputs: [Matrix; 2],
    /// The standardised amounts. With more than two classes, each row's class.
    pub targets: [Vec<f32>; 2],
}

/// The label's name, each row's value, and the names of any classes. Two classes are predicted as an
/// amount: their own numbers if they have some, or else 0 and 1.
fn label_values(column: String, labels: Labels) -> (String, Vec<f32>, Vec<String>) {
    let classes = match labels {
        Labels::Numbers(numbers) => return (column, numbers, Vec::new()),
        Labels::Classes(classes) => classes,
    };
    let number = |name: &String| name.parse().ok().filter(|value: &f32| value.is_finite());
    let (name, values) = match (&classes.names[..], classes.names.iter().map(number).collect()) {
        ([_, _], Some(values)) => (column, values),
        ([_, second], None) => (format!("{column} is {second}"), vec![0.0, 1.0]),
        (names, _) => (column, (0..names.len()).map(|class| class as f32).collect()),
    };
    (name, classes.of_rows.iter().map(|&class| values[class as usize]).collect(), classes.names)
}

/// The training rows and the test rows. A random fifth are for the test.
pub fn split_rows(rows: usize, seed: u32) -> [Vec<usize>; 2] {
    let mut training: Vec<usize> = (0..rows).collect();
    Random::stream(seed, 0).shuffle(&mut training);
    let test = training.split_off(rows - rows / 5);
    [training, test]
}

/// By chance, a small test set may have only one label. Then it trades a row with the training set.
fn mix_labels([training, test]: &mut [Vec<usize>; 2], labels: &[f32]) {
    let first = labels[test[0]];
    let differs = |&row: &usize| labels[row] != first;
    if let Some(other) = training.iter().position(differs).filter(|_| !test.iter().any(differs)) {
        std::mem::swap(&mut training[other], &mut test[0]);
    }
}

impl Table {
    pub fn new(points: Points, seed: u32) -> Result<Self, TableError> {
        let Points { features: table, columns, label_column, labels } = points;
        if !(MIN_ROWS..=MAX_ROWS).contains(&table.rows()) || table.columns() > MAX_FEATURES {
            return Err(TableError::Size { rows: table.rows(), features: table.columns() });
        }
        let (name, values, classes) = label_values(label_column, labels);
        let mut sets = split_rows(table.rows(), seed);
        mix_labels(&mut sets, &values);
        let values =
            sets.each_ref().map(|rows| rows.iter().map(|&row| values[row]).collect::<Vec<_>>());
        if values.iter().any(|set| set.iter().all(|&value| value == set[0])) {
            return Err(TableError::Constant(name));
        }

        // Only the training rows decide the scaling.
        let raw = sets.map(|rows| Matrix::from_rows(rows.iter().map(|&row| table.row(row))));
        let scalings = Scaling::of_columns(&raw[0]);
        let scaling = if classes.len() > 2 { Scaling::UNCHANGED } else { Scaling::of(&values[0]) };
        let inputs = raw.map(|set| {
            Matrix::from_fn(set.rows(), set.columns(), |i, j| scalings[j].apply(set[(i, j)]))
        });
        Ok(Self {
            features: columns.into_iter().zip(scalings).collect(),
            label: (name, scaling),
            classes,
            inputs,
            targets: values.map(|set| set.iter().map(|&y| scaling.apply(y)).collect()),
        })
    }

    /// Whether the models have an output for each class, and not a single one.
    pub fn needs_softmax(&self) -> bool {
        self.classes.len() > 2
    }

    /// Gives the class that a target, or a prediction of one, stands for.
    pub fn class_of(&self) -> impl Fn(f32) -> usize {
        let targets = || self.targets[0].iter().copied();
        let middle =
            (targets().fold(f32::MAX, f32::min) + targets().fold(f32::MIN, f32::max)) / 2.0;
        let is_class = self.needs_softmax();
        move |value| if is_class { value as usize } else { usize::from(value >= middle) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_table_has_both_labels_in_its_test_set_with_every_seed() {
        let points = Points {
            features: Matrix::from_fn(14, 1, |row, _| row as f32),
            columns: vec!["hours".into()],
            label_column: "passed".into(),
            labels: Labels::Numbers((0..14).map(|row| f32::from(row < 5)).collect()),
        };
        for seed in 0..50 {
            let [training, test] = Table::new(points.clone(), seed).unwrap().targets;
            assert!(training.len() == 12 && test[0] != test[1], "{seed}");
        }
    }
}

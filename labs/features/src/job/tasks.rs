//! The messages of the lab's two jobs: the restaurants, and a student's own table.

use nn::restaurants::{Dataset, Encoding};
use nn::{Network, Scaling};
use runtime::{History, Task};
use serde::{Deserialize, Serialize};

/// Trains the network. The two linear models are instant, and the page fits them itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RestaurantTask {
    /// How many there are to learn from.
    pub restaurants: usize,
    pub one_hot: bool,
    pub units: usize,
    pub l1: f32,
    pub rounds: u32,
    pub seed: u32,
}

impl RestaurantTask {
    pub fn town(&self) -> Dataset {
        Dataset::generate(self.restaurants, self.seed)
    }

    pub fn encoding(&self) -> Encoding {
        if self.one_hot { Encoding::OneHot } else { Encoding::Number }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RestaurantSnapshot {
    pub task: RestaurantTask,
    pub round: u32,
    pub network: Network,
    /// `R²` now: on the training set, then on the test set.
    pub fit: [f32; 2],
    pub fits: History<[f32; 2]>,
}

impl Task for RestaurantTask {
    const NAME: &'static str = "restaurants";
    type Snapshot = RestaurantSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();
}

pub const MIN_ROWS: usize = 10;
pub const MAX_ROWS: usize = 100_000;
pub const MAX_FEATURES: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableTask {
    /// The id of some `formats::points::Points`.
    pub table: String,
    pub units: usize,
    pub l1: f32,
    pub rounds: u32,
    pub seed: u32,
}

/// How one model does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelResult {
    /// On the training rows, then on the test rows: `R²`, or the accuracy if there are more than
    /// two classes.
    pub fit: [f32; 2],
    /// The label and the prediction of some test rows, in the table's units.
    pub dots: Vec<[f32; 2]>,
    /// On the test rows, if the label is a class.
    pub accuracy: Option<f32>,
    /// For each class, how many of its test rows are predicted right, and how many it has.
    pub by_class: Vec<[usize; 2]>,
}

/// Both models work on standardised features. They predict the standardised label, or with more than
/// two classes the probability of each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableSnapshot {
    pub features: Vec<(String, Scaling)>,
    pub label: (String, Scaling),
    /// Empty if the label is an amount.
    pub classes: Vec<String>,
    /// How many rows are for training, and how many for the test.
    pub rows: [usize; 2],
    /// A row for each feature, with a weight for each output.
    pub linear_weights: Vec<f32>,
    pub network: Network,
    /// The linear model's, then the network's.
    pub showings: [ModelResult; 2],
    pub fits: History<[f32; 2]>,
}

impl Task for TableTask {
    const NAME: &'static str = "own-table";
    const SNAPSHOT_MS: u32 = 50;
    type Snapshot = TableSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        vec![self.table.clone()]
    }
}

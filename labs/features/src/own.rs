//! The linear model and the hidden layer, on a student's own table.

use nn::{Network, Scaling};
use runtime::{History, Task};
use serde::{Deserialize, Serialize};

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
pub struct Showing {
    /// `R²` on the training rows, then on the test rows.
    pub fit: [f32; 2],
    /// The label and the prediction of some test rows, in the table's units.
    pub dots: Vec<[f32; 2]>,
}

/// Both models work on standardised features, and predict the standardised label.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableSnapshot {
    pub features: Vec<(String, Scaling)>,
    pub label: (String, Scaling),
    /// How many rows are for training, and how many for the test.
    pub rows: [usize; 2],
    pub linear_weights: Vec<f32>,
    pub network: Network,
    /// The linear model's, then the network's.
    pub showings: [Showing; 2],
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

//! The `xor` lab: a small network learns to classify points in the plane.

use linalg::Matrix;
use nn::plane::{DataSet, Point};
use nn::{Activation, Network, Score};
use serde::{Deserialize, Serialize};

use crate::link::{self, Keys, Settings};
use crate::{Half, History, Task};

pub const MAX_LAYERS: usize = 8;
pub const MAX_UNITS: usize = 64;

/// Everything that decides a run's numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaneTask {
    pub data: DataSet,
    /// The units of each hidden layer.
    pub layers: Vec<usize>,
    pub activation: Activation,
    pub rate: f32,
    pub seed: u32,
    pub epochs: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct XorSettings {
    pub task: PlaneTask,
    /// Epochs a second; `None` is flat out.
    pub speed: Option<f32>,
}

impl Default for XorSettings {
    fn default() -> Self {
        let task = PlaneTask {
            data: DataSet::Xor,
            layers: vec![4],
            activation: Activation::Tanh,
            rate: 0.3,
            seed: 1,
            epochs: 1000,
        };
        Self { task, speed: Some(100.0) }
    }
}

impl Settings for XorSettings {
    fn keys(&mut self, keys: &mut Keys) {
        let task = &mut self.task;
        keys.choice("data", &mut task.data);
        keys.numbers("layers", &mut task.layers, MAX_LAYERS, 1..=MAX_UNITS);
        keys.choice("activation", &mut task.activation);
        keys.number("rate", &mut task.rate, 0.00001..=1000.0);
        keys.number("seed", &mut task.seed, 0..=u32::MAX);
        keys.number("epochs", &mut task.epochs, 1..=10_000_000);
        keys.custom(
            "speed",
            &mut self.speed,
            |text| match text {
                "max" => Ok(None),
                _ => link::number(text, &(0.1..=100_000.0))
                    .map(Some)
                    .map_err(|rule| rule + ", or max"),
            },
            |speed| speed.map_or("max".to_owned(), |speed| speed.to_string()),
        );
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaneSnapshot {
    pub epoch: u32,
    pub network: Network,
    pub points: Vec<Point>,
    /// On the training points, now.
    pub score: Score,
    pub losses: History<f32>,
    /// The square that the grid covers, from its low edge to its high one.
    pub bounds: [f32; 2],
    /// The probability of class 1 at the centre of each cell. Row 0 is at the top.
    pub grid: Matrix,
}

impl Task for PlaneTask {
    const NAME: &'static str = "plane";
    const HALF: Half = Half::Networks;
    type Snapshot = PlaneSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();
}

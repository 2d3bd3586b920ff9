//! What the page asks the jobs to do, and what they report.

use linalg::Matrix;
use nn::depth::{Probe, Profile, Stack};
use nn::perceptron::Gate;
use nn::{Activation, Score};
use runtime::{History, Task};
use serde::{Deserialize, Serialize};

/// The square that a stack's maps cover, from its low edge to its high one.
pub const BOUNDS: [f32; 2] = [-0.5, 1.5];

/// Trains a small stack on a gate's four points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StackTask {
    pub gate: Gate,
    pub layers: Vec<usize>,
    pub activation: Activation,
    /// `c` in `φ(a) = c·a`. Other activations do without it.
    pub gain: f32,
    pub seed: u32,
    pub epochs: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StackSnapshot {
    pub task: StackTask,
    pub epoch: u32,
    pub stack: Stack,
    pub score: Score,
    pub losses: History<f32>,
    /// The probability of class 1 over [`BOUNDS`], with row 0 at the top: layer by layer, and then
    /// multiplied out.
    pub maps: [Matrix; 2],
    /// The largest difference between the two maps.
    pub gap: f32,
}

impl Task for StackTask {
    const NAME: &'static str = "stack";
    const WORKER: &'static str = "networks";
    type Snapshot = StackSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();
}

/// Measures the gradients in a deep network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProbeTask(pub Probe);

impl Task for ProbeTask {
    const NAME: &'static str = "probe";
    const WORKER: &'static str = "networks";
    /// One for each activation that is compared.
    type Snapshot = Vec<Profile>;
    type Command = ();
    type Query = ();
    type Answer = ();
}

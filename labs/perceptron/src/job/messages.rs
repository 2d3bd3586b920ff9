//! What the page asks the job to do, and what the job reports.

use runtime::Task;
use serde::{Deserialize, Serialize};

/// The rule is stopped here, since on many points it may take very long to cycle.
pub const MAX_PASSES: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PointsTask {
    /// The id of some `formats::points::Points` with two features.
    pub points: String,
    /// The class that the unit should fire for, among more than two.
    pub class: usize,
    pub rate: f32,
}

/// Points and lines are in the table's units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PointsSnapshot {
    pub axes: [String; 2],
    pub classes: Vec<String>,
    /// Which of them the unit should fire for.
    pub class: usize,
    /// Some of the points at which it should stay off, and some at which it should fire.
    pub dots: [Vec<[f32; 2]>; 2],
    /// The lowest and the highest corner of a box around all the points.
    pub corners: [[f32; 2]; 2],
    /// The parts of that box in which it stays off, and fires.
    pub sides: [Vec<[f32; 2]>; 2],
    /// `[w₁, w₂, b]`
    pub parameters: [f32; 3],
    pub count: usize,
    pub accuracy: f32,
    /// In each pass so far.
    pub mistakes: Vec<u32>,
}

impl Task for PointsTask {
    const NAME: &'static str = "own-points";
    const WORKER: &'static str = "networks";
    type Snapshot = PointsSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        vec![self.points.clone()]
    }
}

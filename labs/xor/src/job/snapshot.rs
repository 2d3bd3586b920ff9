//! What the jobs report, and the commands and queries that the page sends.

use linalg::Matrix;
use nn::plane::{Bounds, Diagnosis, Encoder, Fit, Goal, Losses, Point, Space, Trace, UnitMap};
use nn::{Network, Scaling};
use runtime::Choice;
use serde::{Deserialize, Serialize};

/// The eraser's radius, as a share of the plot's side.
const ERASER: f32 = 0.03;

/// The points, in their own units, and what to call them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub training: Vec<Point>,
    pub test: Vec<Point>,
    pub bounds: Bounds,
    pub encoder: Encoder,
    pub axes: [String; 2],
    /// Each class's name; for regression, the name of the number.
    pub names: Vec<String>,
    /// The lowest and highest number to predict.
    pub range: [f32; 2],
}

impl Scene {
    /// Whether an eraser that is put down at one place reaches the other.
    pub fn is_near(&self, a: [f32; 2], b: [f32; 2]) -> bool {
        let [dx, dy] =
            [0, 1].map(|axis| (a[axis] - b[axis]) / (self.bounds[axis][1] - self.bounds[axis][0]));
        dx * dx + dy * dy < ERASER * ERASER
    }

    /// What someone who takes the network elsewhere must feed it, and how to read it.
    pub fn describe_encoding(&self) -> String {
        let Encoder { features, goal, axes, target } = &self.encoder;
        let mut text = features.iter().map(|input| input.label()).collect::<Vec<_>>().join(", ");
        let columns =
            [("x₁", &self.axes[0]), ("x₂", &self.axes[1]), ("the output", &self.names[0])];
        for ((symbol, column), scale) in columns.into_iter().zip([axes[0], axes[1], *target]) {
            if scale != Scaling::UNCHANGED {
                let (mean, deviation) = (scale.mean as f32, scale.deviation as f32);
                text += &format!("; {symbol} is ({column} − {mean}) / {deviation}");
            }
        }
        if *goal != Goal::Number {
            text += &format!("; the classes are {}", self.names.join(", "));
        }
        text
    }

    /// At most so many of the training points, and of the test points.
    pub fn thinned(&self, most: usize) -> Self {
        // The source's points are shuffled, and those made by hand come last.
        let last = |points: &[Point]| points[points.len().saturating_sub(most)..].to_vec();
        Self {
            training: last(&self.training),
            test: last(&self.test),
            encoder: self.encoder.clone(),
            axes: self.axes.clone(),
            names: self.names.clone(),
            ..*self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaneSnapshot {
    pub epoch: u32,
    pub network: Network,
    /// With only the points that are drawn.
    pub scene: Scene,
    /// How many training and test points there are in all.
    pub counts: [usize; 2],
    pub training: Option<Fit>,
    pub test: Option<Fit>,
    /// As far as the run has been, which is beyond `epoch` once it is rewound.
    pub curve: Vec<(u32, Losses)>,
    /// The place on the timeline, and the last place.
    pub timeline: [usize; 2],
    /// From `Grid::predictions`.
    pub field: Matrix,
    /// From `Grid::unit_maps`.
    pub maps: Vec<Vec<UnitMap>>,
    pub diagnoses: Vec<Diagnosis>,
    /// Whether the stop condition has been met.
    pub stopped: bool,
    /// Whether the settings changed on the way, so that the link no longer repeats this run.
    pub altered: bool,
    /// How many edits name a parameter that this network lacks.
    pub stray_edits: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Goes to a place on the timeline.
    Seek(usize),
    /// Puts the network in the store.
    Save,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    Spaces,
    /// One step on this point.
    Trace(Point),
    /// Every point, and the network before any training.
    Start,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The scene's training points are the ones in each space.
    Spaces(Box<Scene>, Vec<Space>),
    Trace(Box<Trace>),
    Start(Box<Scene>, Network),
}

/// How one seed of a sweep ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub seed: u32,
    pub epochs: u32,
    /// On the training points; `None` if the run diverged.
    pub training: Option<Fit>,
    pub test: Option<Fit>,
    pub field: Matrix,
}

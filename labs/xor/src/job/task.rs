//! Everything that decides a run's numbers.

use nn::plane::{DataSet, Feature, Point};
use nn::{Activation, Loss, Method, Regularisation};
use runtime::Task;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::{Answer, Command, Outcome, PlaneSnapshot, Query};

/// A sweep runs the seeds from 1 to this.
pub const SEEDS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaneTask {
    pub data: DataPlan,
    pub model: Model,
    pub training: Training,
    /// Draws the starting weights, the order of the batches and the dropout masks.
    pub seed: u32,
    pub edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Toy(DataSet),
    /// The id of a student's `formats::points::Points`.
    Own(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DataPlan {
    pub source: Source,
    pub count: usize,
    pub classes: usize,
    pub noise: f32,
    /// The share that is held out for testing.
    pub test: f32,
    /// Draws the points, and which of them are held out.
    pub sample: u32,
    /// Whether a student's columns are rescaled.
    pub standardise: bool,
    /// Training points that were put there by hand.
    pub added: Vec<Point>,
    /// Where the eraser was put down on the source's points.
    pub erased: Vec<[f32; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub features: Vec<Feature>,
    /// The units of each hidden layer.
    pub layers: Vec<usize>,
    /// One for each hidden layer. The last serves any further layers, so there is always one.
    pub activations: Vec<Activation>,
    /// Multiplies the starting weights.
    pub scale: f32,
    /// The id of a saved network to start from, in place of the three settings above.
    pub network: Option<String>,
}

impl Model {
    pub fn activation(&self, layer: usize) -> Activation {
        self.activations.get(layer).or(self.activations.last()).copied().unwrap_or(Activation::Tanh)
    }

    pub fn hidden(&self) -> Vec<(usize, Activation)> {
        self.layers.iter().enumerate().map(|(l, &units)| (units, self.activation(l))).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub rate: f32,
    pub batch: usize,
    pub method: Method,
    pub loss: Loss,
    pub regularisation: Regularisation,
    pub epochs: u32,
    pub stop: Stop,
    /// The training loss that [`Stop::Loss`] waits for.
    pub goal: f32,
}

impl Training {
    /// Compares the settings that decide each step, and not those that decide when to stop.
    pub fn has_same_steps(&self, other: &Self) -> bool {
        (self.rate, self.batch, self.regularisation)
            == (other.rate, other.batch, other.regularisation)
    }
}

/// What may end a run before its last epoch.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Stop {
    #[strum(message = "Never")]
    Never,
    #[strum(message = "When every point is right")]
    Solved,
    #[strum(message = "When the loss is low enough")]
    Loss,
    #[strum(message = "When test loss stops falling")]
    Test,
}

/// A parameter that is set by hand, once `epoch` epochs are over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    pub epoch: u32,
    pub layer: usize,
    pub unit: usize,
    /// The input that the weight comes from; `None` for the bias.
    pub from: Option<usize>,
    pub value: f32,
}

impl Edit {
    /// Whether both set the same parameter at the same epoch.
    pub fn replaces(&self, other: &Self) -> bool {
        *self == Self { value: self.value, ..*other }
    }
}

impl PlaneTask {
    /// Whether both start from the same network, optimiser and data set. Points drawn by hand, the
    /// learning rate and the like can change during a run, so they do not count.
    pub fn has_same_start(&self, other: &Self) -> bool {
        let (added, erased) = (other.data.added.clone(), other.data.erased.clone());
        let start = |task: &Self| (task.seed, task.training.method, task.training.loss);
        DataPlan { added, erased, ..self.data.clone() } == other.data
            && self.model == other.model
            && start(self) == start(other)
    }
}

impl Task for PlaneTask {
    const NAME: &'static str = "plane";
    const WORKER: &'static str = "networks";
    type Snapshot = PlaneSnapshot;
    type Command = Command;
    type Query = Query;
    type Answer = Answer;

    fn inputs(&self) -> Vec<String> {
        let points = match &self.data.source {
            Source::Own(id) => Some(id),
            Source::Toy(_) => None,
        };
        points.into_iter().chain(&self.model.network).cloned().collect()
    }
}

/// One worker's share of a sweep: the same run from each of these seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SweepTask {
    pub run: PlaneTask,
    pub seeds: Vec<u32>,
}

impl SweepTask {
    /// Divides the seeds among the workers. Edits are left out: they belong to one seed's network.
    pub fn deal(run: &PlaneTask, workers: usize) -> Vec<Self> {
        let share = |first: u32| Self {
            run: PlaneTask { seed: 0, edits: Vec::new(), ..run.clone() },
            seeds: (first..=SEEDS).step_by(workers).collect(),
        };
        (1..=workers as u32).map(share).collect()
    }
}

impl Task for SweepTask {
    const NAME: &'static str = "plane-sweep";
    const WORKER: &'static str = "networks";
    const ENDS_WHEN_DONE: bool = true;
    const SNAPSHOT_MS: u32 = 150;
    type Snapshot = Vec<Outcome>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        self.run.inputs()
    }
}

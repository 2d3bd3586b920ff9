//! The messages of the lab's three jobs: training a network, testing one, and fine-tuning one.

use nn::digits::{Images, Prediction, Preparation, TrainingSettings};
use nn::{Network, Score};
use runtime::Task;
use serde::{Deserialize, Serialize};

use crate::{Example, untrained};

/// The ids of the shipped artefacts.
pub const SHIPPED: &str = "digits";
pub const MNIST: &str = "mnist";
pub const MNIST_TEST: &str = "mnist-test";

/// Enough for EMNIST's 62.
pub const MAX_CLASSES: usize = 64;
/// If there is no test set, every sixth image is held out for testing.
pub const HELD_OUT: usize = 6;
/// How many test images each point of a curve is measured on.
pub const SAMPLE: usize = 1000;

/// The ids of two sets of `Images`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Data {
    pub training: String,
    /// If it is empty, MNIST has its own, and of any other set every sixth image is a test image.
    pub test: String,
}

impl Default for Data {
    fn default() -> Self {
        Self { training: MNIST.into(), test: String::new() }
    }
}

impl Data {
    pub fn is_mnist(&self) -> bool {
        *self == Self::default()
    }

    /// The set that the test images come from.
    pub fn test_source(&self) -> &str {
        match (self.training.as_str(), self.test.as_str()) {
            (MNIST, "") => MNIST_TEST,
            (training, "") => training,
            (_, test) => test,
        }
    }

    /// Whether one set is divided between training and testing.
    pub fn is_divided(&self) -> bool {
        self.test_source() == self.training
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainTask {
    pub data: Data,
    /// Trains on no more images than this.
    pub images: Option<usize>,
    pub recipe: TrainingSettings,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TrainSnapshot {
    /// By epoch: the mean over the batches since the point before.
    pub training: Vec<(f32, Score)>,
    /// By epoch: on a sample of the test images.
    pub test: Vec<(f32, Score)>,
    /// How many training images there are.
    pub images: usize,
    pub outcome: Option<TrainedNetwork>,
}

/// What a run ends with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainedNetwork {
    pub network: Network,
    /// On all the test images.
    pub accuracy: f64,
}

impl Task for TrainTask {
    const NAME: &'static str = "digits-train";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    const SNAPSHOT_MS: u32 = 40;
    type Snapshot = TrainSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        let test = (!self.data.is_divided()).then(|| self.data.test_source().to_owned());
        [self.data.training.clone()].into_iter().chain(test).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestTask {
    pub model: String,
    pub data: Data,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestResults {
    pub accuracy: f64,
    /// `confusion[label][guess]`
    pub confusion: Vec<Vec<u32>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TestQuery {
    /// The test images of one cell of the confusion matrix, or else all the mistakes. The most
    /// confident come first.
    Images { cell: Option<[u8; 2]>, skip: usize, take: usize },
    /// The accuracy on generated drawings, prepared in each of these ways.
    Drawings(Vec<Preparation>),
    /// The first so many test images.
    FirstImages(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TestAnswer {
    Images(Images, Vec<Prediction>),
    Drawings(Vec<f64>),
}

impl Task for TestTask {
    const NAME: &'static str = "digits-evaluation";
    const SNAPSHOT_MS: u32 = 200;
    /// `None` until every image is tested.
    type Snapshot = Option<TestResults>;
    type Command = ();
    type Query = TestQuery;
    type Answer = TestAnswer;

    fn inputs(&self) -> Vec<String> {
        network_and_test_images(&self.model, &self.data)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TuneTask {
    pub model: String,
    pub data: Data,
    pub examples: Vec<Example>,
    pub preparation: Preparation,
    /// Whether the training images are mixed in.
    pub rehearse: bool,
    pub seed: u32,
}

/// The accuracies after `step` steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TunePoint {
    pub step: u32,
    pub examples: f64,
    /// On all the test images.
    pub test: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TuneSnapshot {
    pub points: Vec<TunePoint>,
    pub outcome: Option<TrainedNetwork>,
}

impl Task for TuneTask {
    const NAME: &'static str = "digits-tune";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    const SNAPSHOT_MS: u32 = 40;
    type Snapshot = TuneSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        let training = self.rehearse.then(|| self.data.training.clone());
        network_and_test_images(&self.model, &self.data).into_iter().chain(training).collect()
    }
}

fn network_and_test_images(model: &str, data: &Data) -> Vec<String> {
    let stored = (!untrained::is_id(model)).then_some(model);
    stored.into_iter().chain([data.test_source()]).map(str::to_owned).collect()
}

//! The messages of the lab's jobs.

use embed::sentiment::{Report, TrainingHistory};
use runtime::Task;
use serde::{Deserialize, Serialize};
use text::classify::Explanation;

use crate::{ClassifierSettings, LabelCounts, Model, REVIEWS};

fn inputs(settings: &ClassifierSettings) -> Vec<String> {
    [settings.data.as_str()].into_iter().chain(settings.given_vectors()).map(Into::into).collect()
}

/// Trains one classifier and tests it. It makes the classifier, and any learned vectors, artefacts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainTask(pub ClassifierSettings);

impl Task for TrainTask {
    const NAME: &'static str = "reviews-train";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    const SNAPSHOT_MS: u32 = 50;
    /// The embedding classifier's training so far.
    type Snapshot = Option<TrainingHistory>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        inputs(&self.0)
    }
}

/// Holds a trained classifier for each of [`Model::ALL`], by id, and asks each about a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainTask(pub [Option<String>; 3]);

impl Task for ExplainTask {
    const NAME: &'static str = "reviews-classifiers";
    type Snapshot = [Option<Report>; 3];
    type Command = ();
    type Query = String;
    /// The text, and each classifier's answer.
    type Answer = (String, [Option<Explanation>; 3]);

    fn inputs(&self) -> Vec<String> {
        self.0.iter().flatten().cloned().collect()
    }
}

/// Counts the labels of a student's texts, given by id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LabelsTask(pub String);

impl Task for LabelsTask {
    const NAME: &'static str = "reviews-labels";
    const ENDS_WHEN_DONE: bool = true;
    type Snapshot = LabelCounts;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        vec![self.0.clone()]
    }
}

/// Fits logistic regression under ever weaker penalties, and scores each on the validation texts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PathTask(pub ClassifierSettings);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Path {
    pub features: usize,
    /// The terms whose weights are followed.
    pub terms: Vec<String>,
    /// The strongest penalty first.
    pub stops: Vec<PathStop>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PathStop {
    pub strength: f32,
    pub training: f32,
    pub validation: f32,
    pub nonzero: usize,
    /// `‖w‖`
    pub length: f32,
    /// One for each of [`Path::terms`].
    pub weights: Vec<f32>,
}

impl Task for PathTask {
    const NAME: &'static str = "reviews-path";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    const SNAPSHOT_MS: u32 = 100;
    type Snapshot = Path;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        inputs(&self.0)
    }
}

/// One worker's share of the learning curves: each of its lines, at every size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CurveTask {
    /// Each line's number and settings. They have the same data, and at most one has given vectors.
    pub lines: Vec<(usize, ClassifierSettings)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CurvePoint {
    pub line: usize,
    /// How many training texts.
    pub size: usize,
    /// On the test texts, for each random sample of that size.
    pub accuracies: Vec<f32>,
}

impl CurvePoint {
    pub fn mean(&self) -> f32 {
        self.accuracies.iter().sum::<f32>() / self.accuracies.len() as f32
    }
}

impl Task for CurveTask {
    const NAME: &'static str = "reviews-curves";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    const SNAPSHOT_MS: u32 = 200;
    type Snapshot = Vec<CurvePoint>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        let all = self.lines.iter().map(|(_, settings)| inputs(settings));
        all.max_by_key(Vec::len).unwrap_or_default()
    }
}

/// Judges word vectors by a real task: the embedding classifier with them, frozen, as its table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExtrinsicTask {
    /// Their id.
    pub vectors: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Extrinsic {
    /// On the test reviews.
    pub accuracy: f64,
    /// The share of the test reviews' running words that the classifier has a vector for.
    pub coverage: f32,
}

impl ExtrinsicTask {
    pub fn new(vectors: impl Into<String>) -> Self {
        Self { vectors: vectors.into() }
    }

    /// The same run as `reviews?model=embedding&vectors=<id>`.
    pub fn recipe(&self) -> ClassifierSettings {
        ClassifierSettings {
            model: Model::Embedding,
            vectors: self.vectors.clone(),
            ..ClassifierSettings::default()
        }
    }
}

impl Task for ExtrinsicTask {
    const NAME: &'static str = "reviews-extrinsic";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    const SNAPSHOT_MS: u32 = 100;
    /// `None` until the run is done.
    type Snapshot = Option<Extrinsic>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        vec![REVIEWS.into(), self.vectors.clone()]
    }
}

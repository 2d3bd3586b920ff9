//! The lab's jobs, as the page asks for them.

use embed::sentiment::{Learning, Report};
use runtime::Task;
use serde::{Deserialize, Serialize};
use text::classify::{Split, Verdict};

use super::{Model, REVIEWS, Recipe};

fn inputs(recipe: &Recipe) -> Vec<String> {
    [recipe.data.as_str()].into_iter().chain(recipe.given_vectors()).map(Into::into).collect()
}

/// Trains one classifier and tests it. It makes the classifier, and any learned vectors, artefacts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainTask(pub Recipe);

impl Task for TrainTask {
    const NAME: &'static str = "reviews-train";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    const SNAPSHOT_MS: u32 = 50;
    /// The embedding classifier's training so far.
    type Snapshot = Option<Learning>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        inputs(&self.0)
    }
}

/// Holds a trained classifier for each of [`Model::ALL`], by id, and has them judge a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JuryTask(pub [Option<String>; 3]);

impl Task for JuryTask {
    const NAME: &'static str = "reviews-jury";
    type Snapshot = [Option<Report>; 3];
    type Command = ();
    type Query = String;
    /// The text, and the verdicts on it.
    type Answer = (String, [Option<Verdict>; 3]);

    fn inputs(&self) -> Vec<String> {
        self.0.iter().flatten().cloned().collect()
    }
}

/// Checks that a student's labelled texts, by id, can be learned from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SplitTask(pub String);

impl Task for SplitTask {
    const NAME: &'static str = "reviews-split";
    const ENDS_WHEN_DONE: bool = true;
    /// Their split, or why there is none.
    type Snapshot = Result<Split, String>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        vec![self.0.clone()]
    }
}

/// Fits logistic regression under ever weaker penalties, and scores each on the validation texts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PathTask(pub Recipe);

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
    /// Each line's number and recipe. They have the same data, and at most one has given vectors.
    pub lines: Vec<(usize, Recipe)>,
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
        let all = self.lines.iter().map(|(_, recipe)| inputs(recipe));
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
    pub fn recipe(&self) -> Recipe {
        Recipe { model: Model::Embedding, vectors: self.vectors.clone(), ..Recipe::default() }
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

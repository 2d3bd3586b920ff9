use embed::sentiment::{Shape, TrainingHistory};
// A type alias could not be called, as `JuryTask(ids)` is.
#[deprecated = "use `ExplainTask`"]
pub use lab_reviews::ExplainTask as JuryTask;
use lab_reviews::job::{Procedure, Reporter};
pub use lab_reviews::*;
use runtime::released::recode;
use runtime::{Inputs, JobError, Task, frozen};
use serde::{Deserialize, Serialize};
use text::classify::{Penalty, Selection, Split, Weighting};

frozen!(settings ReviewsSettings(lab_reviews::ReviewsSettings) {
    tab: Tab, recipe: Recipe, review: String, mistake: usize, examples: [String; 2],
    sentence: String, classroom: bool,
});

frozen!(#[deprecated = "use `ClassifierSettings`"] message Recipe(ClassifierSettings) {
    model: Model, data: String, size: Option<usize>, seed: u32, epochs: Option<u32>, ngrams: usize,
    features: Option<usize>, selection: Selection, smoothing: f32, weighting: Weighting,
    penalty: Penalty, strength: Option<f32>, vectors: String, frozen: bool, words: usize,
    dimensions: usize, hidden: usize, relu: bool, rate: f32, stopping: bool,
} + { ..Default::default() });
frozen!(default Recipe(ClassifierSettings));

impl Recipe {
    frozen!(methods ClassifierSettings:
        features() -> usize, strength() -> f32, epochs(batches: usize) -> u32, shape() -> Shape,
        family() -> String, provenance() -> String, method() -> String,
        with_model(model: Model) -> Self
    );

    pub fn given_vectors(&self) -> Option<&str> {
        (self.model == Model::Embedding && !self.vectors.is_empty()).then_some(&self.vectors)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainTask(pub Recipe);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PathTask(pub Recipe);

frozen!(message CurveTask(lab_reviews::CurveTask) { lines: Vec<(usize, Recipe)> });
frozen!(message ExtrinsicTask(lab_reviews::ExtrinsicTask) { vectors: String });

impl ExtrinsicTask {
    frozen!(methods lab_reviews::ExtrinsicTask: recipe() -> Recipe);

    pub fn new(vectors: impl Into<String>) -> Self {
        Self { vectors: vectors.into() }
    }
}

macro_rules! procedures {
    ($($name:ident: $snapshot:ty),*) => {$(
        frozen!(task $name(lab_reviews::$name), $snapshot, () => ());

        impl Procedure for $name {
            async fn run(self, inputs: Inputs, to: Reporter<$snapshot>) -> Result<(), JobError> {
                recode::<lab_reviews::$name>(&self).run(inputs, to).await
            }
        }
    )*};
}

procedures!(
    TrainTask: Option<TrainingHistory>, PathTask: Path, CurveTask: Vec<CurvePoint>,
    ExtrinsicTask: Option<Extrinsic>
);

#[deprecated = "use `LabelsTask` and `split`"]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SplitTask(pub String);

impl Task for SplitTask {
    const NAME: &'static str = "reviews-split";
    const ENDS_WHEN_DONE: bool = true;
    type Snapshot = Result<Split, String>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        vec![self.0.clone()]
    }
}

//! Each lab's settings and messages.

pub mod counts;
pub mod reviews;
pub mod words;
pub mod xor;

pub mod activations {
    pub use lab_activations::*;
    use nn::Activation;
    use nn::depth::Probe;

    runtime::frozen!(settings ActivationsSettings(lab_activations::ActivationsSettings) {
        tab: Tab, stack: StackTask, speed: Option<f32>, function: Activation, a: f32, probe: Probe,
    });
}

pub mod brown {
    pub use lab_brown::*;

    #[deprecated = "use `WordList`"]
    pub type Lexicon = WordList;
}

pub mod digits {
    pub use lab_digits::*;
    use nn::digits::{Preparation, Sketch};
    use runtime::frozen;

    #[deprecated = "use `TestAnswer`"]
    pub type ExamAnswer = TestAnswer;
    #[deprecated = "use `TestResults`"]
    pub type Marks = TestResults;
    #[deprecated = "use `TrainedNetwork`"]
    pub type Outcome = TrainedNetwork;

    #[deprecated = "use `TestQuery`"]
    #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    pub enum ExamQuery {
        Images { cell: Option<[u8; 2]>, skip: usize, take: usize },
        Drawings(Vec<Preparation>),
    }

    frozen!(#[deprecated = "use `TestTask`"]
        message ExamTask(TestTask) { model: String, data: Data });
    frozen!(task ExamTask(TestTask), Option<TestResults>, ExamQuery => TestAnswer);

    frozen!(settings DigitsSettings(lab_digits::DigitsSettings) {
        tab: Tab, model: String, drawing: Sketch, preparation: Preparation, task: TrainTask,
        names: Names, about: Option<usize>, taught: Vec<Example>, rehearse: bool,
    });
}

pub mod evaluate {
    pub use lab_evaluate::*;
    use runtime::frozen;

    frozen!(message Scores(lab_evaluate::Scores) {
        vectors: String, words: usize, dimensions: usize, tests: Vec<(String, Outcome)>,
    } + { own_coverage: Vec::new() });

    impl Scores {
        pub fn outcome(&self, test: &str) -> Option<&Outcome> {
            self.tests.iter().find(|(key, _)| key == test).map(|(_, outcome)| outcome)
        }
    }

    frozen!(message ScoreTask(lab_evaluate::ScoreTask) {
        sets: Vec<String>, shared_with: Option<Vec<String>>, has_benchmarks: bool,
        lists: Vec<String>, has_list: bool,
    });
    frozen!(task ScoreTask(lab_evaluate::ScoreTask), Vec<Scores>, () => ());

    frozen!(settings EvaluateSettings(lab_evaluate::EvaluateSettings) {
        shared: bool, classroom: bool, without: Vec<String>, lists: Vec<String>, vectors: String,
        test: String, side: Side, pair: Option<usize>, section: Option<usize>,
    });
}

pub mod features {
    pub use lab_features::*;
    use nn::restaurants::HandMadeFeatures;
    use nn::{Network, Scaling};
    use runtime::{History, frozen};

    frozen!(#[deprecated = "use `ModelResult`"]
        message Showing(ModelResult) { fit: [f32; 2], dots: Vec<[f32; 2]> }
        + { accuracy: None, by_class: Vec::new() });

    frozen!(message TableSnapshot(lab_features::TableSnapshot) {
        features: Vec<(String, Scaling)>, label: (String, Scaling), rows: [usize; 2],
        linear_weights: Vec<f32>, network: Network, showings: [Showing; 2], fits: History<[f32; 2]>,
    } + { classes: Vec::new() });

    frozen!(message TableTask(lab_features::TableTask) {
        table: String, units: usize, l1: f32, rounds: u32, seed: u32,
    });
    frozen!(task TableTask(lab_features::TableTask), TableSnapshot, () => ());

    frozen!(settings FeaturesSettings(lab_features::FeaturesSettings) {
        tab: Tab, task: RestaurantTask, recipe: HandMadeFeatures, speed: Option<f32>, table: String,
    });

    impl FeaturesSettings {
        frozen!(methods lab_features::FeaturesSettings: table_task() -> TableTask);
    }
}

pub mod perceptron {
    pub use lab_perceptron::*;
    use nn::perceptron::{Gate, TwoLayers, Unit};

    runtime::frozen!(settings PerceptronSettings(lab_perceptron::PerceptronSettings) {
        tab: Tab, gate: Gate, unit: Unit, rate: f32, speed: Option<f32>, goal: Gate,
        layers: TwoLayers, points: String, class: usize,
    });
}

pub mod text {
    use ::text::counts::Weighting;
    use ::text::pipeline::Pipeline;
    pub use lab_text::*;

    runtime::frozen!(settings TextSettings(lab_text::TextSettings) {
        tab: TextTab, documents: String, query: String, weighting: Weighting, pipeline: Pipeline,
        pair: [usize; 2], axes: [String; 2],
    });
}

pub mod word2vec {
    pub use lab_word2vec::*;

    #[deprecated = "use `OptionalData`"]
    pub type Extras = OptionalData;
    #[deprecated = "use `CompareQuery`"]
    pub type Probe = CompareQuery;
    #[deprecated = "use `CompareResult`"]
    pub type Reading = CompareResult;
    #[deprecated = "use `SetScores`"]
    pub type Side = SetScores;
}

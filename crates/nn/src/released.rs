//! Names from the first release, kept so that programs written for it still compile.

#![allow(deprecated)]

pub mod digits {
    use crate::Network;
    use crate::digits::{Evaluation, Images, Prediction};

    #[deprecated(note = "use `TrainingSettings`")]
    pub type Recipe = crate::digits::TrainingSettings;
    #[deprecated(note = "use `FineTuning`")]
    pub type Tuning = crate::digits::FineTuning;
    #[deprecated(note = "use `Prediction`")]
    pub type Verdict = crate::digits::Prediction;

    #[deprecated(note = "use `Evaluation`")]
    #[derive(Default)]
    pub struct Exam {
        pub verdicts: Vec<Prediction>,
        evaluation: Evaluation,
    }

    impl Exam {
        pub fn of(network: &Network, images: &Images) -> Self {
            let evaluation = Evaluation::of(network, images);
            Self { verdicts: evaluation.predictions.clone(), evaluation }
        }

        pub fn advance(&mut self, network: &Network, images: &Images) -> bool {
            let flow = self.evaluation.test_batch(network, images);
            self.verdicts.clone_from(&self.evaluation.predictions);
            flow == linalg::Flow::Done
        }

        pub fn right(&self) -> usize {
            self.evaluation.right()
        }

        pub fn accuracy(&self) -> f64 {
            self.evaluation.accuracy()
        }

        pub fn score(&self) -> crate::Score {
            self.evaluation.score()
        }

        pub fn confusion(&self) -> Vec<Vec<u32>> {
            self.evaluation.confusion()
        }
    }
}

pub mod restaurants {
    #[deprecated(note = "use `HandMadeFeatures`")]
    pub type Recipe = crate::restaurants::HandMadeFeatures;
    #[deprecated(note = "use `SubScore`")]
    pub type Blend = crate::restaurants::SubScore;
    #[deprecated(note = "use `Dataset`")]
    pub type Town = crate::restaurants::Dataset;
    #[deprecated(note = "use `FeatureLearner`")]
    pub type Learner = crate::restaurants::FeatureLearner;
}

#[deprecated = "use `LayerStatistics`"]
pub type LayerReading = crate::depth::LayerStatistics;

//! Keeps the paths that earlier releases had. New code uses `runtime` and the labs' crates.

#![allow(deprecated)]

pub use runtime::released::Module;
pub use runtime::{
    Artefact, CATALOGUE, Choice, Fingerprint, History, Kind, Progress, State, Task, Wire, link,
    message,
};

pub mod files {
    pub use runtime::files::*;
    pub use runtime::released::{Errand, NAME};
}

pub mod labs {
    pub mod activations {
        pub use lab_activations::*;
    }

    pub mod brown {
        pub use lab_brown::*;
        #[deprecated = "use `WordList`"]
        pub type Lexicon = WordList;
    }

    pub mod counts {
        pub use lab_counts::*;
        pub use lab_word2vec::{PpmiSnapshot, PpmiTask};
        pub use runtime::{Frame, Viewport};
    }

    pub mod digits {
        pub use lab_digits::*;

        #[deprecated = "use `TestTask`"]
        pub type ExamTask = lab_digits::TestTask;
        #[deprecated = "use `TestQuery`"]
        pub type ExamQuery = lab_digits::TestQuery;
        #[deprecated = "use `TestAnswer`"]
        pub type ExamAnswer = lab_digits::TestAnswer;
        #[deprecated = "use `TestResults`"]
        pub type Marks = lab_digits::TestResults;
        #[deprecated = "use `TrainedNetwork`"]
        pub type Outcome = lab_digits::TrainedNetwork;
    }

    pub mod evaluate {
        pub use lab_evaluate::*;
    }

    pub mod features {
        pub use lab_features::*;

        #[deprecated = "use `ModelResult`"]
        pub type Showing = ModelResult;
    }

    pub mod perceptron {
        pub use lab_perceptron::*;
    }

    pub mod reviews {
        // A type alias could not be called, as `JuryTask(ids)` is.
        #[deprecated = "use `ExplainTask`"]
        pub use lab_reviews::ExplainTask as JuryTask;
        pub use lab_reviews::*;

        #[deprecated = "use `ClassifierSettings`"]
        pub type Recipe = ClassifierSettings;

        #[deprecated = "use `LabelsTask` and `split`"]
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct SplitTask(pub String);

        impl runtime::Task for SplitTask {
            const NAME: &'static str = "reviews-split";
            const ENDS_WHEN_DONE: bool = true;
            type Snapshot = Result<::text::classify::Split, String>;
            type Command = ();
            type Query = ();
            type Answer = ();

            fn inputs(&self) -> Vec<String> {
                vec![self.0.clone()]
            }
        }
    }

    pub mod text {
        pub use lab_text::*;
    }

    pub mod word2vec {
        pub use lab_word2vec::*;

        #[deprecated(note = "use `OptionalData`")]
        pub type Extras = OptionalData;
        #[deprecated(note = "use `CompareQuery`")]
        pub type Probe = CompareQuery;
        #[deprecated(note = "use `CompareResult`")]
        pub type Reading = CompareResult;
        #[deprecated(note = "use `SetScores`")]
        pub type Side = SetScores;
    }

    pub mod words {
        pub use lab_words::*;

        #[deprecated(note = "use `Highlight`")]
        pub type Spot = Highlight;
    }

    pub mod xor {
        pub use lab_xor::*;
    }
}

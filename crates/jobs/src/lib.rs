//! Keeps the paths that earlier releases had. New code uses `runtime` and the labs' crates.

#![allow(deprecated)]

pub use runtime::{Entry, Flow, Host, Inputs, Job, JobError, Made, Next, Runner, finish};

pub mod files {
    use formats::input::Source;
    use runtime::files::{FileTask, Outcome};
    pub use runtime::files::{Sink, run as language, run as networks, run as none};

    #[deprecated = "use `runtime::files::FileJob`"]
    pub type Clerk = fn(FileTask, &[&dyn Source], &mut Sink) -> Outcome;
}

pub mod labs {
    use runtime::Entry;

    pub const START: &[&[Entry]] = &[xor::JOBS];
    pub const NETWORKS: &[&[Entry]] =
        &[perceptron::JOBS, activations::JOBS, features::JOBS, digits::JOBS];
    pub const LANGUAGE: &[&[Entry]] =
        &[counts::JOBS, word2vec::JOBS, words::JOBS, brown::JOBS, evaluate::JOBS, reviews::JOBS];

    pub mod activations {
        pub use lab_activations::job::*;
    }

    pub mod brown {
        pub use lab_brown::job::*;
    }

    pub mod counts {
        pub use lab_counts::job::*;
        pub use lab_word2vec::job::PpmiJob;
    }

    pub mod digits {
        pub use lab_digits::job::*;

        #[deprecated = "use `TestJob`"]
        pub type ExamJob = lab_digits::job::TestJob;
    }

    pub mod evaluate {
        pub use lab_evaluate::job::*;
    }

    pub mod features {
        pub use lab_features::job::*;
    }

    pub mod perceptron {
        pub use lab_perceptron::job::*;
    }

    pub mod reviews {
        use ::text::classify::Split;
        pub use lab_reviews::job::*;
        use protocol::labs::reviews::{LabelsTask, SplitTask, split};
        use runtime::{Flow, Inputs, Job, JobError, Progress};

        #[deprecated = "use `ExplainJob`"]
        pub type JuryJob = ExplainJob;

        #[deprecated = "use `LabelsJob`"]
        pub struct SplitJob(LabelsJob);

        impl Job for SplitJob {
            type Task = SplitTask;

            fn new(SplitTask(id): SplitTask, inputs: Inputs) -> Result<Self, JobError> {
                LabelsJob::new(LabelsTask(id), inputs).map(Self)
            }

            fn advance(&mut self) -> Result<Flow, JobError> {
                Ok(Flow::Done)
            }

            fn snapshot(&mut self) -> Result<Split, String> {
                split(&self.0.snapshot(), &Default::default()).map_err(|error| error.to_string())
            }

            fn progress(&self) -> Progress {
                Progress::default()
            }

            fn answer(&mut self, (): ()) {}
        }
    }

    pub mod text {
        pub const JOBS: &[runtime::Entry] = &[];
    }

    pub mod word2vec {
        pub use lab_word2vec::job::*;
    }

    pub mod words {
        pub use lab_words::job::*;
    }

    pub mod xor {
        pub use lab_xor::job::*;
    }
}

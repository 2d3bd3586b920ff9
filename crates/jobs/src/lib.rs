//! Keeps the paths that earlier releases had. New code uses `runtime` and the labs' crates.

#![allow(deprecated)]

mod frozen;

pub use frozen::{Host, Runner};
pub use runtime::{Entry, Flow, Inputs, Job, JobError, Made, Next, finish};

pub mod files {
    use formats::input::Source;
    use protocol::files::{Errand, Outcome};
    pub use runtime::files::Sink;
    use runtime::released::recode;
    pub use {none as language, none as networks};

    #[deprecated = "use `runtime::files::FileJob`"]
    pub type Clerk = fn(Errand, &[&dyn Source], &mut Sink) -> Outcome;

    pub fn none(errand: Errand, sources: &[&dyn Source], sink: &mut Sink) -> Outcome {
        runtime::files::run(recode(&errand), sources, sink).into()
    }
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
        pub use lab_word2vec::job::PpmiJob;
        use runtime::Entry;

        const TODAY: &[Entry] = lab_counts::job::JOBS;
        pub const JOBS: &[Entry] = &[TODAY[0], TODAY[1], Entry::of::<PpmiJob>()];
    }

    pub mod digits {
        pub use lab_digits::job::*;

        #[deprecated = "use `TestJob`"]
        pub type ExamJob = crate::frozen::FrozenJob<protocol::labs::digits::ExamTask, TestJob>;
    }

    pub mod evaluate {
        pub use lab_evaluate::job::*;
        use protocol::labs::evaluate::ScoreTask;

        pub type ScoreJob = crate::frozen::FrozenJob<ScoreTask, lab_evaluate::job::ScoreJob>;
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
        use runtime::{Entry, Flow, Inputs, Job, JobError, Progress};

        pub const JOBS: &[Entry] = &[
            Entry::of::<Stepped<lab_reviews::TrainTask>>(),
            Entry::of::<Stepped<lab_reviews::PathTask>>(),
            Entry::of::<Stepped<lab_reviews::CurveTask>>(),
            Entry::of::<Stepped<lab_reviews::ExtrinsicTask>>(),
            Entry::of::<ExplainJob>(),
            Entry::of::<SplitJob>(),
        ];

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
        use protocol::labs::words::ExploreTask;

        pub type ExploreJob = crate::frozen::FrozenJob<ExploreTask, lab_words::job::ExploreJob>;
    }

    pub mod xor {
        pub use lab_xor::job::*;
        use protocol::labs::xor::{PlaneTask, SweepTask};

        pub type PlaneJob = crate::frozen::FrozenJob<PlaneTask, lab_xor::job::PlaneJob>;
        pub type SweepJob = crate::frozen::FrozenJob<SweepTask, lab_xor::job::SweepJob>;
    }
}

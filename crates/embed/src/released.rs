//! Names from the first release, kept so that programs written for it still compile.

#![allow(deprecated)]

mod brown {
    use crate::brown::Clusterer;

    impl Clusterer {
        #[deprecated(note = "use `step`")]
        pub fn advance(&mut self, _: &text::Corpus) -> bool {
            self.step() == linalg::Flow::Continue
        }

        #[deprecated(note = "`new` opens the first classes")]
        pub fn has_opened(&self) -> bool {
            true
        }
    }
}

pub mod latent {
    use linalg::Flow;

    use crate::latent::{LatentBuilder, PpmiSvd};

    #[deprecated(note = "use `LatentBuilder`")]
    pub type Recipe = LatentBuilder;

    impl LatentBuilder {
        #[deprecated(note = "use `proceed`")]
        pub fn advance(&mut self) -> bool {
            self.proceed() == Flow::Done
        }
    }

    impl PpmiSvd {
        #[deprecated(note = "use `proceed`")]
        pub fn advance(&mut self) -> bool {
            self.proceed() == Flow::Done
        }

        #[deprecated(note = "use `builder`")]
        pub fn recipe(&self) -> &LatentBuilder {
            self.builder()
        }
    }
}

pub mod sentiment {
    use text::classify::Explanation;

    use crate::sentiment::{EmbeddingClassifier, TrainedModel};

    #[deprecated(note = "use `TrainedModel`")]
    pub type Reader = crate::sentiment::TrainedModel;
    #[deprecated(note = "use `TrainingHistory`")]
    pub type Learning = crate::sentiment::TrainingHistory;
    #[deprecated(note = "use `TestResult`")]
    pub type Tested = crate::sentiment::TestResult;
    #[deprecated(note = "use `TableRows`")]
    pub type Rows = crate::sentiment::TableRows;

    impl EmbeddingClassifier {
        #[deprecated(note = "use `explain`")]
        pub fn judge(&self, text: &str) -> Explanation {
            self.explain(text)
        }
    }

    impl TrainedModel {
        #[deprecated(note = "use `explain`")]
        pub fn judge(&self, text: &str) -> Explanation {
            self.explain(text)
        }
    }
}

pub mod learn {
    use linalg::Flow;
    use text::Corpus;

    use crate::evaluation::AnalogyTest;
    use crate::explore::Layout;
    use crate::learn::{LearnError, Learner, TrainingSettings};

    #[deprecated(note = "use `TrainingSettings`")]
    pub type Recipe = TrainingSettings;

    impl Learner {
        #[deprecated(note = "use `step`")]
        pub fn advance(&mut self, corpus: &Corpus) -> Result<bool, LearnError> {
            Ok(self.step(corpus)? == Flow::Continue)
        }
    }

    impl Layout {
        #[deprecated(note = "use `step`")]
        pub fn advance(&mut self) -> bool {
            self.step() == Flow::Continue
        }
    }

    impl AnalogyTest {
        #[deprecated(note = "use `step`")]
        pub fn advance(&mut self) -> bool {
            self.step() == Flow::Continue
        }
    }
}

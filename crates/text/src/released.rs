//! Names from the first release, kept so that programs written for it still compile.

#![allow(deprecated)]

use crate::pipeline::{Pipeline, Stage, Token};

pub mod classify {
    // A type alias could not be called, as `Tally([1, 2])` is.
    #[deprecated(note = "use `ClassCounts`")]
    pub use crate::classify::ClassCounts as Tally;
    use crate::classify::{Explanation, LinearClassifier, LogisticRegression};

    #[deprecated(note = "use `TermCounts`")]
    pub type Tallies = crate::classify::TermCounts;
    #[deprecated(note = "use `Explanation`")]
    pub type Verdict = crate::classify::Explanation;
    #[deprecated(note = "use `WorkedExample`")]
    pub type Worked = crate::classify::WorkedExample;

    #[deprecated(note = "use `words_and_places`")]
    pub fn locate_words(text: &str) -> (Vec<String>, Vec<std::ops::Range<usize>>) {
        crate::classify::words_and_places(text, &crate::Vocabulary::default())
    }

    impl LinearClassifier {
        #[deprecated(note = "use `explain`")]
        pub fn judge(&self, text: &str) -> Explanation {
            self.explain(text)
        }
    }

    impl LogisticRegression {
        #[deprecated(note = "use `epoch`")]
        pub fn pass(&mut self) -> bool {
            self.epoch() == linalg::Flow::Done
        }
    }
}

mod counts {
    use linalg::{Flow, SparseMatrix};

    use crate::counts::{Cooccurrences, Margins, Reweighter};

    impl Cooccurrences {
        #[deprecated(note = "use `proceed`")]
        pub fn advance(&mut self) -> bool {
            self.proceed() == Flow::Done
        }
    }

    impl Reweighter {
        #[deprecated(note = "use `proceed`")]
        pub fn advance(&mut self, counts: &SparseMatrix, margins: &Margins) -> bool {
            self.proceed(counts, margins) == Flow::Done
        }
    }
}

impl Pipeline {
    #[deprecated = "use `terms_by`"]
    pub fn terms(&self, text: &str) -> Vec<Token> {
        self.terms_by(Default::default(), text)
    }

    #[deprecated = "use `split_by`"]
    pub fn split(&self, text: &str) -> Vec<Token> {
        self.split_by(Default::default(), text)
    }

    #[deprecated = "use `apply_by`"]
    pub fn apply(&self, stage: Stage, tokens: Vec<Token>) -> Vec<Token> {
        self.apply_by(Default::default(), stage, tokens)
    }
}

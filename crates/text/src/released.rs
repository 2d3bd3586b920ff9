//! Names from the first release, kept so that programs written for it still compile.

#![allow(deprecated)]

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

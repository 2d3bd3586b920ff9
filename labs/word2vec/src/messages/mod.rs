//! What the page asks of the jobs, and what they send back.

mod compare;
mod learn;
mod ppmi;
mod slow;

pub use compare::*;
use embed::explore::Obscenities;
pub use learn::*;
pub use ppmi::*;
use serde::{Deserialize, Serialize};
pub use slow::*;

/// Neighbours are searched among this many of the commonest words, which a reader will know.
pub const COMMON_WORDS: usize = 10_000;

/// Which of the optional shipped data a site has. A job does without what is missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OptionalData {
    pub benchmarks: bool,
    pub obscenities: bool,
}

impl OptionalData {
    pub const BENCHMARKS: &str = "benchmarks";

    /// The inputs of a task: `ids`, then whatever optional data the site has.
    fn after(self, ids: &[String]) -> Vec<String> {
        let listed = [(self.benchmarks, Self::BENCHMARKS), (self.obscenities, Obscenities::ID)];
        let present = listed.into_iter().filter(|&(has, _)| has).map(|(_, id)| id.to_owned());
        ids.iter().cloned().chain(present).collect()
    }
}

/// WordSim-353, SimLex-999 and the analogies.
pub type Scores = [Score; 3];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// `None` until it is known, or when too few of the test's words have vectors.
    pub value: Option<f32>,
    pub coverage: f32,
}

/// Words with their cosines, nearest first.
pub type Neighbours = Vec<(String, f32)>;

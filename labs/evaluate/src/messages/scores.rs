//! Scoring sets of vectors on lists of rated pairs and of analogies.

use embed::evaluation::{Similarity, Tally};
use embed::explore::Obscenities;
use runtime::Task;
use serde::{Deserialize, Serialize};

pub const BENCHMARKS: &str = "benchmarks";

/// The keys and names of the tests in [`BENCHMARKS`]. A student's own list has its id as its key.
pub const STANDARD: [(&str, &str); 3] =
    [("wordsim", "WordSim-353"), ("simlex", "SimLex-999"), ("analogy", "Analogies")];

/// One worker's share of the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreTask {
    pub sets: Vec<String>,
    /// With these, only words that they and `sets` all have are used.
    pub shared_with: Option<Vec<String>>,
    pub has_benchmarks: bool,
    pub lists: Vec<String>,
    /// Whether the site has the list of obscenities.
    pub has_list: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub vectors: String,
    pub words: usize,
    pub dimensions: usize,
    /// Each under its key.
    pub tests: Vec<(String, Outcome)>,
    /// For each test, the coverage that this set has by itself, whatever other sets lack.
    pub own_coverage: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// The pairs run from the most overrated by the model to the most underrated. From the middle of
    /// a very long list, only some are kept.
    Pairs(Similarity, Vec<ScoredPair>),
    Analogies(Vec<Section>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoredPair {
    /// Its place in the test.
    pub index: usize,
    pub words: [String; 2],
    pub rating: f32,
    pub cosine: f32,
    /// Its rank by people, then by the model, from 0 for the least alike to 1 for the most.
    pub percentiles: [f32; 2],
    pub is_obscene: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub name: String,
    pub tally: Tally,
    /// A few of its wrong answers.
    pub mistakes: Vec<WrongAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrongAnswer {
    pub question: [String; 4],
    pub guess: String,
    pub is_obscene: bool,
}

impl Scores {
    pub fn outcome(&self, test: &str) -> Option<&Outcome> {
        self.tests.iter().find(|(key, _)| key == test).map(|(_, outcome)| outcome)
    }
}

impl Outcome {
    /// Spearman's ρ or the accuracy, and the coverage.
    pub fn score(&self) -> (Option<f32>, f32) {
        match self {
            Self::Pairs(similarity, _) => (similarity.spearman, similarity.coverage),
            Self::Analogies(sections) => {
                let total = Tally::sum(sections.iter().map(|section| &section.tally));
                (total.accuracy(), total.coverage())
            }
        }
    }
}

impl ScoredPair {
    /// How much higher the model ranks it than people do, from −1 to 1.
    pub fn disagreement(&self) -> f32 {
        self.percentiles[1] - self.percentiles[0]
    }
}

impl Task for ScoreTask {
    const NAME: &'static str = "score-vectors";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    const SNAPSHOT_MS: u32 = 250;
    /// The sets that are finished.
    type Snapshot = Vec<Scores>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        let fixed = [(self.has_list, Obscenities::ID), (self.has_benchmarks, BENCHMARKS)];
        let fixed = fixed.into_iter().filter(|&(has, _)| has).map(|(_, id)| id.to_owned());
        let chosen = self.lists.iter().chain(&self.sets).chain(self.shared_with.iter().flatten());
        fixed.chain(chosen.cloned()).collect()
    }
}

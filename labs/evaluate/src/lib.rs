//! The `evaluate` lab: every set of vectors against people's judgements.

mod extrinsic;
pub mod job;
#[cfg(feature = "view")]
pub mod view;

use embed::evaluation::{Similarity, Tally};
use embed::explore::Obscenities;
pub use extrinsic::{Extrinsic, ExtrinsicTask};
use runtime::Task;
use runtime::link::{Keys, Settings};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

pub const BENCHMARKS: &str = "benchmarks";
pub const MOST_LISTS: usize = 4;

/// The keys and names of the tests in [`BENCHMARKS`]. A student's own list has its id as its key.
pub const STANDARD: [(&str, &str); 3] =
    [("wordsim", "WordSim-353"), ("simlex", "SimLex-999"), ("analogy", "Analogies")];

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr, EnumMessage)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    #[strum(message = "Model too high")]
    High,
    #[strum(message = "Model too low")]
    Low,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EvaluateSettings {
    /// Whether to score only on the words that every set has.
    pub shared: bool,
    pub classroom: bool,
    /// The ids of sets to leave out.
    pub without: Vec<String>,
    /// The ids of the student's own lists.
    pub lists: Vec<String>,
    /// The set and the test to look into. With no set, it is the first.
    pub vectors: String,
    pub test: String,
    /// Which disagreements are listed.
    pub side: Side,
    /// The pair that is open, by its place in the test.
    pub pair: Option<usize>,
    /// The section of the analogies that is open.
    pub section: Option<usize>,
}

impl Default for EvaluateSettings {
    fn default() -> Self {
        Self {
            shared: false,
            classroom: true,
            without: Vec::new(),
            lists: Vec::new(),
            vectors: String::new(),
            test: STANDARD[0].0.into(),
            side: Side::High,
            pair: None,
            section: None,
        }
    }
}

impl Settings for EvaluateSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.switch("shared", &mut self.shared);
        keys.switch("classroom", &mut self.classroom);
        ids(keys, "without", &mut self.without, 1000);
        ids(keys, "lists", &mut self.lists, MOST_LISTS);
        keys.text("vectors", &mut self.vectors, 100);
        keys.text("test", &mut self.test, 100);
        keys.choice("side", &mut self.side);
        keys.optional("pair", &mut self.pair, 0..=100_000_000);
        keys.optional("section", &mut self.section, 0..=100_000_000);
    }
}

fn ids(keys: &mut Keys, key: &'static str, ids: &mut Vec<String>, most: usize) {
    let parse = |text: &str| {
        let ids: Vec<String> = text.split_terminator(',').map(String::from).collect();
        (ids.len() <= most).then_some(ids).ok_or(format!("at most {most} ids between commas"))
    };
    keys.custom(key, ids, parse, |ids| ids.join(","));
}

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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// The pairs run from the most overrated by the model to the most underrated. The middle of a
    /// very long list is thinned.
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

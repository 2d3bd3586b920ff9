//! Counting, reweighting and reducing, as a job that can be asked about any of its numbers.

use embed::explore::Obscenities;
use embed::latent::{Side, Step};
use runtime::Task;
use serde::{Deserialize, Serialize};
use text::counts::Weighting;

use crate::{Answer, MatrixKind, Question};

pub const TEXTBOOK_TERMS: [&str; 4] = ["battle", "good", "fool", "wit"];
pub const TEXTBOOK_PLAYS: [&str; 4] =
    ["As You Like It", "Twelfth Night", "Julius Caesar", "Henry V"];

/// Four words in four plays, from Jurafsky and Martin's *Speech and Language Processing*.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Textbook {
    /// Row by row.
    pub counts: [u32; 16],
    /// `df` and `N` are of all the plays, not only these four.
    pub df: [u32; 4],
    pub documents: u32,
}

impl Default for Textbook {
    fn default() -> Self {
        let counts = [1, 0, 7, 13, 114, 80, 62, 89, 36, 58, 1, 4, 20, 15, 2, 3];
        Self { counts, df: [21, 37, 36, 34], documents: 37 }
    }
}

/// What is counted. Most are the ids of artefacts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    Table(Textbook),
    /// A document a line.
    TypedText(String),
    /// A basket and then its items, on each line.
    TypedPairs(String),
    Collection(String),
    Documents(String),
    Baskets(String),
    Corpus(String),
}

/// Everything that decides the counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub matrix: MatrixKind,
    pub input: Input,
    pub window: usize,
    pub min_count: u32,
    /// Whether an emoji in the student’s own text is a word.
    pub emoji: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountsTask {
    pub source: Source,
    pub weighting: Weighting,
    pub smoothing: f32,
    pub centred: bool,
    pub rank: usize,
    /// Whether the rows' vectors are `UΣ` rather than `U`.
    pub scaled: bool,
    pub filter: Filter,
}

/// Whether obscenities are kept out of the answers. They are counted in any case.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Filter {
    /// The site has no list of them, or the matrix has no need of one.
    NoList,
    Off,
    On,
}

impl Filter {
    /// The list is loaded while the filter is off too, so that switching it loses no work.
    pub(crate) fn input(self) -> Option<String> {
        (self != Self::NoList).then(|| Obscenities::ID.to_owned())
    }
}

impl Input {
    /// The artefact that it names, unless it was typed.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Table(_) | Self::TypedText(_) | Self::TypedPairs(_) => None,
            Self::Collection(id) | Self::Documents(id) | Self::Baskets(id) | Self::Corpus(id) => {
                Some(id)
            }
        }
    }
}

/// The finished matrix, in brief.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub matrix: MatrixKind,
    pub weighting: Weighting,
    pub centred: bool,
    pub scaled: bool,
    pub window: usize,
    pub rows: usize,
    pub columns: usize,
    /// How many counts are not 0.
    pub stored: usize,
    /// How many columns have no count at all.
    pub empty: usize,
    /// With neighbourhoods, there is one around every so many tokens.
    pub stride: usize,
    /// The singular values that were found, largest first.
    pub values: Vec<f32>,
    /// The sum of the squares of those that were not.
    pub unseen: f64,
    /// The rank in use: the one asked for, or the matrix's if that is lower.
    pub k: usize,
}

impl Overview {
    /// How many of the singular values found are not 0.
    pub fn rank(&self) -> usize {
        self.values.partition_point(|&value| value > 0.0)
    }

    /// `‖C − Cₖ‖`, in the Frobenius norm: the root of the sum of the squared values left out.
    pub fn error(&self, k: usize) -> f64 {
        let squares = self.values.iter().skip(k).map(|&value| f64::from(value).powi(2));
        squares.fold(self.unseen, |sum, square| sum + square).sqrt()
    }

    /// The share of `‖C‖²` that rank `k` keeps.
    pub fn kept(&self, k: usize) -> f64 {
        if self.rank() == 0 { 1.0 } else { 1.0 - (self.error(k) / self.error(0)).powi(2) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountsSnapshot {
    pub step: Step,
    /// Of the last matrix to be finished, which is an earlier one until `step` is `Use`.
    pub overview: Option<Overview>,
}

impl Task for CountsTask {
    const NAME: &'static str = "counts";
    const SNAPSHOT_MS: u32 = 100;
    type Snapshot = CountsSnapshot;
    /// Makes an artefact of this side's vectors.
    type Command = Side;
    type Query = Question;
    type Answer = Answer;

    fn inputs(&self) -> Vec<String> {
        self.source.input.id().map(str::to_owned).into_iter().chain(self.filter.input()).collect()
    }
}

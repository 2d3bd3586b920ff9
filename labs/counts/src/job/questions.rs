//! What the page can ask about a finished matrix. The matrix itself stays in the worker.

use embed::latent::Side;
use linalg::Matrix;
use runtime::{Frame, Viewport};
use serde::{Deserialize, Serialize};
use text::counts::{Cosine, Excerpt, Facts};

use crate::MatrixKind;

/// The most entries in a saved table.
pub const MOST_SAVED: usize = 50_000;
pub const COMPONENTS_A_PAGE: usize = 6;
/// How many components the diagram of the SVD has room for.
pub const COMPONENTS_DRAWN: usize = 4;

/// What to look for among the labels of the rows and of the columns, with commas between.
pub type Find = [String; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Block(Find, Viewport),
    /// A row and a column. Without them, the strongest cell in the corner of what was found.
    Cell(Find, Option<[usize; 2]>),
    Entries(Find),
    /// A page of components, from this one on.
    Components(usize),
    Pca,
    Neighbours(Side, String),
    /// With so many clusters.
    Map(usize),
    Search(String),
    /// The facts of a term in the documents that hold it.
    Occurrences(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    None(NoAnswer),
    /// No row or column has this name. These have names like it.
    Unknown(Side, String, Vec<String>),
    Block(Blocks),
    Cell(CellDetail),
    /// The labels, count and weight of each entry, and whether there are more than these.
    Entries(Vec<(String, String, f32, f32)>, bool),
    Components(Vec<Component>),
    /// From a dense solver: the eigenvalues of `C Cᵀ`, and PCA's variances of the columns.
    Pca([Vec<f32>; 2]),
    Neighbours(Rankings),
    Map(Map),
    Search(Rankings),
    Occurrences(String, Vec<(String, Facts)>),
}

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum NoAnswer {
    /// The SVD has not finished.
    #[error("Working…")]
    NotYet,
    #[error("The matrix has rank 0, so there are no vectors.")]
    RankZero,
    /// For the dense solver.
    #[error("This matrix is too large to check. Try the plays or the farms.")]
    TooLarge,
    /// The search of the table found no row, or no column.
    #[error("Nothing matches, so there is no number to explain.")]
    NoCell,
    #[error("Every weight of “{0}” is 0. So its vector has no direction, and nothing is near it.")]
    ZeroVector(String),
    #[error("A map needs at least two columns, and this matrix has one.")]
    OneColumn,
    #[error("Type a query to search for.")]
    EmptyQuery,
    #[error(
        "No term of the query has a row in this matrix. A term gets a row only if it occurs as \
         often as the minimum count."
    )]
    NoKnownTerm,
    /// Every known term of the query weighs 0. This is the first of them.
    #[error(
        "The query’s terms have an IDF of 0, so it matches nothing. “{0}” is in {df} of the \
         {documents} documents{why}.",
        df = .1.df,
        documents = .1.documents,
        why = if (.1).df + 1.0 == (.1).documents { ", so 1 + df = N" } else { "" }
    )]
    ZeroIdf(String, Facts),
}

/// One piece of the matrix, at each step of the work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blocks {
    pub frame: Frame,
    pub counts: Matrix,
    pub weights: Matrix,
    pub reconstruction: Matrix,
    /// For its rows, the first few columns of `Uₖ`. For its columns, the same of `Vₖ`.
    pub factors: [Matrix; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CellDetail {
    pub at: [usize; 2],
    pub labels: [String; 2],
    pub facts: Facts,
    /// What centring took from the row.
    pub mean: f32,
    /// `[u, σ, v]` for each component in use.
    pub terms: Vec<[f32; 3]>,
    /// The first few places where it was counted.
    pub excerpts: Vec<Excerpt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Component {
    pub index: usize,
    /// For the rows, then the columns: the highest coordinates, then the lowest.
    pub ends: [Vec<(String, f32)>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub index: usize,
    pub label: String,
    pub cosine: Cosine,
    /// Whether it has no term or context in common with the target before the SVD.
    pub shares_nothing: bool,
    pub excerpt: Option<Excerpt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rankings {
    pub matrix: MatrixKind,
    pub target: String,
    /// The words of a query that have no row.
    pub unknown: Vec<String>,
    /// By the weighted matrix.
    pub direct: Vec<Hit>,
    /// By the `k` components.
    pub latent: Vec<Hit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub label: String,
    pub at: [f32; 2],
    pub cluster: usize,
    pub topic: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cluster {
    pub size: usize,
    /// The rows that weigh most at its centre, and the columns nearest to it.
    pub terms: Vec<String>,
    pub examples: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    /// All the columns that were clustered, or an even sample of them.
    pub places: Vec<Place>,
    pub clusters: Vec<Cluster>,
    pub variance_kept: f32,
    /// Where the columns have topics: the purity, and what a single cluster would score.
    pub purity: Option<[f32; 2]>,
}

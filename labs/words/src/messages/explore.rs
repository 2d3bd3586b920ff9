//! Questions to a set of vectors, and their answers.

use embed::explore::{Kept, Metric, Point};
use linalg::Matrix;
use runtime::Task;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExploreTask {
    pub vectors: String,
    /// Whether the site has the list of obscenities.
    pub has_list: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Size {
    pub words: usize,
    pub dimensions: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub metric: Metric,
    pub classroom: bool,
    pub question: Question,
}

/// The texts are as the student typed them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Complete(String),
    Search {
        text: String,
        k: usize,
        inputs: bool,
    },
    Analogies {
        pairs: String,
        inputs: bool,
    },
    Axes {
        axes: [String; 2],
        words: String,
    },
    Odd(String),
    /// A search by the rules of the analogy test: only the commonest words can be answers, and no
    /// spelling of an input can.
    SearchAsTest {
        text: String,
        k: usize,
    },
}

/// It says what it answers, since the page may have asked another question by now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub vectors: String,
    pub query: Query,
    pub found: Result<Found, Problem>,
    /// What had to be left out, and why.
    pub omissions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub message: String,
    pub suggestions: Vec<Rewrite>,
}

/// A word, and the query with that word put in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rewrite {
    pub word: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Found {
    Completions(Vec<Rewrite>),
    Search(Box<Search>),
    Analogies(Analogies),
    Axes(Axes),
    /// The odd one comes first, with its mean cosine or distance to the others.
    Odd(Vec<Scored>, Chart),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scored {
    pub word: String,
    pub value: f32,
}

/// A few words on a plane, and how much the plane distorts them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub words: Vec<Placed>,
    pub kept: Kept,
    /// The share of the variance that it keeps, where the axes are at right angles.
    pub variance: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub word: String,
    pub at: Point,
    /// How far from the plane it really lies.
    pub height: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    /// The query as it was understood.
    pub reading: String,
    /// Its words. For an analogy they are `a`, `b` and `c`.
    pub inputs: Vec<String>,
    pub is_analogy: bool,
    /// Where a sum lies on the chart. A single word has none.
    pub target: Option<Point>,
    pub is_zero: bool,
    /// Nearest first, with cosines or distances.
    pub results: Vec<Scored>,
    pub expected: Option<Expected>,
    /// The inputs, then results.
    pub chart: Chart,
    /// The names of the rows of `strips`.
    pub strip_names: Vec<String>,
    pub strips: Matrix,
}

impl Search {
    pub fn lists(&self, word: &str) -> bool {
        self.results.iter().any(|result| result.word == word)
    }

    /// How many results the two have in common.
    pub fn overlap(&self, other: &Self) -> usize {
        self.results.iter().filter(|result| other.lists(&result.word)).count()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expected {
    pub word: String,
    /// `None` if it is left out of the results.
    pub rank: Option<usize>,
    /// Its best rank among the neighbours of any one input, with no arithmetic.
    pub rank_without_sum: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analogies {
    /// Each pair's two words in turn.
    pub chart: Chart,
    /// One for each pair, with the pair before it as the example.
    pub trials: Vec<Trial>,
    /// The mean cosine between the pairs' offsets, in the full space.
    pub agreement: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// `a : b :: c : d`
    pub words: [String; 4],
    pub answer: Option<String>,
    /// Of `d`, unless it is left out of the results.
    pub rank: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axes {
    pub chart: Chart,
    /// For each axis, the names of its low and high ends.
    pub ends: [[String; 2]; 2],
    /// For each axis and end, the words of the whole vocabulary that point most that way.
    pub extremes: [[Vec<String>; 2]; 2],
    /// Between the two axes, which are drawn at right angles whatever it is.
    pub cosine: f32,
}

impl Task for ExploreTask {
    const NAME: &'static str = "explore";
    const HEAVY: bool = true;
    type Snapshot = Size;
    type Command = ();
    type Query = Query;
    type Answer = Answer;

    fn inputs(&self) -> Vec<String> {
        super::inputs(&self.vectors, self.has_list)
    }
}

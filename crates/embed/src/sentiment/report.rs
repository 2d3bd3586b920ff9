//! A trained classifier of any kind, with the record of its training and its test.

use linalg::top_k;
use serde::{Deserialize, Serialize};
use text::classify::{Collection, Explanation, LinearClassifier};

use super::{Checkpoint, EmbeddingClassifier, MapWord, Shape};

/// How many mistakes a report keeps.
pub const MISTAKES: usize = 20;
const STRONGEST: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Classifier {
    /// The part that reads a text and gives its log-odds.
    pub reader: TrainedModel,
    pub report: Report,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TrainedModel {
    Linear(LinearClassifier),
    Embedding(EmbeddingClassifier),
}

impl TrainedModel {
    pub fn explain(&self, text: &str) -> Explanation {
        match self {
            Self::Linear(classifier) => classifier.explain(text),
            Self::Embedding(classifier) => classifier.explain(text),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The settings that it was trained with, in words.
    pub method: String,
    /// The negative class, then the positive one.
    pub classes: [String; 2],
    /// How many texts it was given, validation included.
    pub texts: usize,
    pub tested: TestResult,
    pub detail: Detail,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Detail {
    Linear {
        features: usize,
        nonzero: usize,
        /// The terms with the most negative weights, then the most positive; strongest first.
        strongest: [Vec<(String, f32)>; 2],
    },
    Embedding {
        learning: TrainingHistory,
        /// The share of the test texts' running words that have a row in the table.
        coverage: f32,
    },
}

impl Detail {
    pub fn linear(classifier: &LinearClassifier) -> Self {
        let weights = &classifier.model.weights;
        let strongest = [-1.0, 1.0].map(|sign: f32| {
            let pulls = classifier.terms.words().iter().zip(weights.iter().map(|w| sign * w));
            let top = top_k(pulls.filter(|&(_, pull)| pull > 0.0), STRONGEST);
            top.into_iter().map(|(term, pull)| (term.clone(), sign * pull)).collect()
        });
        Self::Linear { features: weights.len(), nonzero: classifier.model.nonzero(), strongest }
    }

    pub fn parameters(&self) -> usize {
        match self {
            Self::Linear { features, .. } => features + 1,
            Self::Embedding { learning, .. } => learning.shape.parameters(),
        }
    }
}

/// An embedding classifier's training, so far or in full.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainingHistory {
    pub shape: Shape,
    pub epochs: u32,
    pub curve: Vec<Checkpoint>,
    /// The checkpoint whose weights are kept.
    pub kept: usize,
    pub map: Vec<MapWord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub text: String,
    /// What the classifier said. The label is the other class.
    pub log_odds: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestResult {
    /// Counts of test texts, by label and then by prediction.
    pub confusion: [[usize; 2]; 2],
    /// The most confident first.
    pub mistakes: Vec<Mistake>,
}

impl TestResult {
    /// From a classifier's log-odds for each of the collection's test texts.
    pub fn new(collection: &Collection, log_odds: &[f32]) -> Self {
        let (mut confusion, mut wrong) = ([[0; 2]; 2], Vec::new());
        for (i, (example, &score)) in collection.test.iter().zip(log_odds).enumerate() {
            let said_positive = score >= 0.0;
            confusion[usize::from(example.positive)][usize::from(said_positive)] += 1;
            wrong.extend((said_positive != example.positive).then_some((i, score.abs())));
        }
        let mistake = |(i, _): (usize, f32)| Mistake {
            text: collection.test_texts[i].clone(),
            log_odds: log_odds[i],
        };
        Self { confusion, mistakes: top_k(wrong, MISTAKES).into_iter().map(mistake).collect() }
    }

    pub fn texts(&self) -> usize {
        self.confusion.as_flattened().iter().sum()
    }

    pub fn accuracy(&self) -> f64 {
        (self.confusion[0][0] + self.confusion[1][1]) as f64 / self.texts().max(1) as f64
    }
}

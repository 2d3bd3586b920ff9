//! Classifying a text by the mean of its words' vectors, and testing any trained classifier.

mod map;
mod model;
mod report;
mod training;

pub use map::{MapWord, WordMap};
pub use model::{EmbeddingClassifier, ForwardPass, Shape, TableRows};
pub use report::{
    Classifier, Detail, MISTAKES, Mistake, Report, TestResult, TrainedModel, TrainingHistory,
};
pub use training::{Bags, Checkpoint, EmbeddingTrainer};

#[allow(deprecated)]
pub use crate::released::sentiment::*;

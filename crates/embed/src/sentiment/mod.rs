//! Classifying a text by the mean of its words' vectors, and judging any trained classifier.

mod map;
mod model;
mod report;
mod training;

pub use map::{MapWord, WordMap};
pub use model::{EmbeddingClassifier, Rows, Shape};
pub use report::{Classifier, Detail, Learning, MISTAKES, Mistake, Reader, Report, Tested};
pub use training::{Bags, Checkpoint, EmbeddingTrainer};

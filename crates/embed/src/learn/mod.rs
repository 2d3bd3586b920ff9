//! Learning vectors by prediction: skip-gram, CBOW and GloVe.
//!
//! ```
//! use embed::learn::{TrainingSettings, learn};
//! let corpus = text::Corpus::from_lines(["the cat sat on a mat"; 50]);
//! let vectors = learn(&corpus, &TrainingSettings { dimensions: 8, ..TrainingSettings::default() }).unwrap();
//! assert_eq!((vectors.vocabulary().len(), vectors.dimensions()), (6, 8));
//! ```

mod cooccurrences;
mod glove;
mod glove_run;
mod learner;
mod noise;
mod settings;
mod steady;
mod windows;
mod word2vec;
mod worked;

#[allow(deprecated)]
pub use crate::released::learn::*;
pub use learner::{Learner, learn};
pub use noise::Noise;
pub use settings::{Combine, LearnError, Model, SkipsTooMuch, Table, TrainingSettings};
pub use steady::SteadyPlane;
pub use windows::Subsampler;
pub use worked::{Candidate, Example, Objective, Sizes, Tables, Working};

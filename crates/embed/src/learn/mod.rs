//! Learning vectors by prediction: skip-gram, CBOW and GloVe.
//!
//! ```
//! use embed::learn::{Recipe, learn};
//! let corpus = text::Corpus::from_lines(["the cat sat on a mat"; 50]);
//! let vectors = learn(&corpus, &Recipe { dimensions: 8, ..Recipe::default() }).unwrap();
//! assert_eq!((vectors.vocabulary().len(), vectors.dimensions()), (6, 8));
//! ```

mod cooccurrences;
mod glove;
mod learner;
mod noise;
mod recipe;
mod steady;
mod windows;
mod word2vec;
mod worked;

pub use learner::{Learner, learn};
pub use noise::Noise;
pub use recipe::{Combine, LearnError, Model, Recipe, Table};
pub use steady::SteadyPlane;
pub use windows::Subsampler;
pub use worked::{Candidate, Example, Objective, Sizes, Tables, Working};

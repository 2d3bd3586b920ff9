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
mod windows;
mod word2vec;

pub use learner::{Learner, learn};
pub use recipe::{Combine, LearnError, Model, Recipe, Table};

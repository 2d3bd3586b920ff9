//! Text as counts: from characters to tokens, weighted matrices, retrieval and classifiers.

pub mod classify;
mod corpus;
pub mod counts;
pub mod exercise;
mod matching;
pub mod pipeline;
mod released;
mod tokens;
mod vocabulary;

pub use corpus::{Corpus, CorpusBuilder};
pub use tokens::{Tokeniser, fold, normalise, words};
pub use vocabulary::{Vocabulary, WordId};

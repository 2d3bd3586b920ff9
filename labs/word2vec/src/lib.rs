//! The `word2vec` lab: word vectors that are learned by prediction.

pub mod job;
mod messages;
mod settings;
#[cfg(feature = "view")]
pub mod view;

pub use messages::*;
pub use settings::*;

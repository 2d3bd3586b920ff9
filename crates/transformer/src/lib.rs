//! A transformer that reads a sentence and gives each of its tokens a vector.
//!
//! Read [`wordpiece`] first: it cuts text into tokens. Then read [`forward`]: it is the whole model.

pub mod forward;
pub mod minilm;
mod weights;
pub mod wordpiece;

pub use forward::{Head, Layer, Model};
pub use weights::MissingTensor;
pub use wordpiece::{Token, Tokens, WordPiece};

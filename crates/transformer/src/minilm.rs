//! Facts about the model that the site ships: `sentence-transformers/all-MiniLM-L6-v2`.

pub const LAYERS: usize = 6;
/// In each layer.
pub const HEADS: usize = 12;
/// The limit that its makers set, with `[CLS]` and `[SEP]`.
pub const MOST_TOKENS: usize = 256;

/// The ids of its two files among the site's data.
pub const MODEL_ID: &str = "minilm";
pub const VOCABULARY_ID: &str = "wordpiece";

//! The `word2vec` lab.

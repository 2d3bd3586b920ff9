//! Exploring word vectors.

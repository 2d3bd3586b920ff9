//! The embedding classifier.

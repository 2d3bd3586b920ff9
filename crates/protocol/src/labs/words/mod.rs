//! The `words` lab.

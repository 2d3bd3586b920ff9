//! The `counts` lab.

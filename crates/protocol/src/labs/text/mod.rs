//! The `text` lab.

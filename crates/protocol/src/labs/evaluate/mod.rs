//! The `evaluate` lab.

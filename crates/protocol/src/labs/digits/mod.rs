//! The `digits` lab.

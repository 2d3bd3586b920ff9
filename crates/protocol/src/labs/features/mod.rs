//! The `features` lab.

//! The `brown` lab.

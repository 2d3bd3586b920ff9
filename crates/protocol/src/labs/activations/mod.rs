//! The `activations` lab.

//! The `reviews` lab.

//! Vectors from counts.

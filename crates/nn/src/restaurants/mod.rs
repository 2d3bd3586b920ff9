//! The restaurant example.

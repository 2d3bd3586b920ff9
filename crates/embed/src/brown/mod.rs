//! Brown clustering.

//! Truncated singular value decomposition.

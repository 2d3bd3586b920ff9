//! Text as counts.

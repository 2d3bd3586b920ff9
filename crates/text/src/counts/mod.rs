//! Matrices of counts, and the ways to reweight them.

mod cooccurrence;
mod weighting;

pub use cooccurrence::{Cooccurrences, cooccurrences};
pub use weighting::{Facts, Margins, Reweighter, Weighting};

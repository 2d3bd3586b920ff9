//! Matrices of counts, the ways to reweight them, and search.

mod cooccurrence;
mod cosine;
mod excerpt;
mod retrieval;
mod term_document;
mod weighting;

pub use cooccurrence::{Cooccurrences, cooccurrences};
pub use cosine::{Cosine, distance};
pub use excerpt::{Excerpt, sentences, spans_of};
pub use retrieval::{Query, QueryTerm, column_lengths};
pub use term_document::{Neighbourhood, neighbourhoods, term_document};
pub use weighting::{Facts, Margins, Reweighter, Weighting};

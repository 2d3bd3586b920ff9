//! Looking around a set of word vectors.

mod obscenities;

pub use obscenities::Obscenities;

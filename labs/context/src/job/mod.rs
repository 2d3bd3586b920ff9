//! The lab's work. It has a worker of its own, so that other labs do not download its code.

pub mod attention;
mod documents;
mod encoder;
pub mod map;
mod quick;
pub mod search;
pub mod senses;
pub mod similarity;
pub mod single_vector;
pub mod subwords;
#[cfg(test)]
mod tests;

use quick::QuickJob;
use runtime::Entry;

const WORKER: &str = "context";

pub const JOBS: &[Entry] = &[
    Entry::of::<QuickJob<subwords::SubwordsTask>>(),
    Entry::of::<QuickJob<similarity::SimilarityTask>>(),
    Entry::of::<QuickJob<senses::SensesTask>>(),
    Entry::of::<QuickJob<single_vector::SingleVectorTask>>(),
    Entry::of::<QuickJob<attention::AttentionTask>>(),
    Entry::of::<map::MapJob>(),
    Entry::of::<search::SearchJob>(),
];

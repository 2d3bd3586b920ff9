//! Each lab's jobs.

use crate::Entry;

pub mod activations;
pub mod brown;
pub mod counts;
pub mod digits;
pub mod evaluate;
pub mod features;
pub mod perceptron;
pub mod reviews;
pub mod text;
pub mod word2vec;
pub mod words;
pub mod xor;

/// What the start worker can run.
pub const START: &[&[Entry]] = &[xor::JOBS];

/// What the networks worker can run.
pub const NETWORKS: &[&[Entry]] =
    &[perceptron::JOBS, activations::JOBS, features::JOBS, digits::JOBS];

/// What the language worker can run.
pub const LANGUAGE: &[&[Entry]] = &[
    text::JOBS,
    counts::JOBS,
    word2vec::JOBS,
    words::JOBS,
    brown::JOBS,
    evaluate::JOBS,
    reviews::JOBS,
];

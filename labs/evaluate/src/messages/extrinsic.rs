//! Judging vectors by a real task: a review classifier uses them, frozen, as its table.
//!
//! The job belongs to the `reviews` lab, and a worker finds it by name. A test in `workers` checks
//! that the two labs agree on these messages.

use runtime::Task;
use serde::{Deserialize, Serialize};

/// The id of the film reviews.
pub const REVIEWS: &str = "reviews";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExtrinsicTask {
    /// The id of the vectors.
    pub vectors: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Extrinsic {
    /// On the test reviews.
    pub accuracy: f64,
    /// The share of the words in the test reviews that have a vector.
    pub coverage: f32,
}

impl ExtrinsicTask {
    pub fn new(vectors: impl Into<String>) -> Self {
        Self { vectors: vectors.into() }
    }
}

impl Task for ExtrinsicTask {
    const NAME: &'static str = "reviews-extrinsic";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    const SNAPSHOT_MS: u32 = 100;
    type Snapshot = Option<Extrinsic>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        vec![REVIEWS.into(), self.vectors.clone()]
    }
}

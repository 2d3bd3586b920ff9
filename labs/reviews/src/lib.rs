//! The `reviews` lab: three classifiers learn to tell a good review from a bad one.

mod classifier;
mod description;
pub mod job;
mod labels;
mod settings;
#[cfg(feature = "view")]
pub mod view;

pub use classifier::{ClassifierSettings, Model, REVIEWS};
pub use description::terms_kept;
pub use job::tasks::*;
pub use labels::{LabelCounts, split};
pub use settings::*;

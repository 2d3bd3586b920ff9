//! The `brown` lab: words merged into a tree of classes.

pub mod job;
mod settings;
#[cfg(feature = "view")]
pub mod view;

pub use job::messages::{BrownSnapshot, BrownTask, WordList};
pub use settings::{BrownSettings, MOST_CLASSES, MOST_WORDS, Tab};

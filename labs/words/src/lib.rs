//! The `words` lab: neighbours, analogies and maps of a set of word vectors.

pub mod job;
mod messages;
pub mod presets;
mod settings;
#[cfg(feature = "view")]
pub mod view;

pub use messages::*;
pub use settings::*;

//! The `text` lab: documents become tokens, vectors and search results. It all happens in the page.

mod settings;
#[cfg(feature = "view")]
pub mod view;

pub use settings::*;

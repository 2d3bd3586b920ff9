//! The shell of the page: the router, the header, the pages that are not labs, and the list of labs.
//! `docs/architecture.md` has a tour.

mod app;
mod header;
pub mod labs;
pub mod learn;
mod mark;
pub mod pages;
#[doc(hidden)]
mod released;

pub use app::start;
pub use released::*;

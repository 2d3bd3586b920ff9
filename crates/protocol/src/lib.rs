//! What the page and the workers say to each other, and what a link says to the page.

mod artefact;
mod choice;
pub mod files;
mod history;
pub mod labs;
pub mod link;
pub mod message;
mod task;

pub use artefact::{Artefact, CATALOGUE, Fingerprint, Kind};
pub use choice::Choice;
pub use history::History;
pub use task::{Module, Progress, State, Task, Wire};

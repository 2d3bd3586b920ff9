//! Lessons on the page: one step at a time in Learn, and as an article in Explore.

mod article;
mod code;
mod goals;
mod header;
mod help;
mod inline;
mod lab_pane;
mod load;
mod navigation;
mod own;
pub mod path;
mod player;
mod prose;
mod questions;
mod slides;
mod step_text;

pub use article::{Article, Page, Pressed};
pub use load::names;
pub use player::Learn;

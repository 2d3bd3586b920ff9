//! Lessons on the page: one step at a time in Learn, and as an article in Explore.

pub(crate) mod actions;
mod article;
mod code;
pub(crate) mod copy_step;
mod data_files;
mod editor;
mod fit;
pub(crate) mod goals;
mod hand_in;
mod header;
mod help;
mod inline;
mod lab_pane;
pub(crate) mod load;
mod navigation;
mod own;
mod own_file;
pub mod path;
mod player;
mod prose;
mod questions;
mod slides;
mod step_text;
pub(crate) mod student;

pub use article::{Article, Page, Pressed};
pub use load::names;
pub(crate) use own::LessonFiles;
pub use player::Learn;
pub(crate) use step_text::mistakes;

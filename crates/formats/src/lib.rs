//! The file formats that Chalknet reads and writes, one module each.

pub mod documents;
pub mod idx;
mod images;
pub mod packed;
pub mod reviews;
pub mod vectors;

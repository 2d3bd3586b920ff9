//! The file formats that Chalknet reads and writes, one module each.

pub mod baskets;
pub mod classes;
pub mod documents;
pub mod idx;
mod images;
pub mod labelled;
pub mod packed;
pub mod points;
pub mod reviews;
pub mod vectors;
pub mod word_list;

//! The file formats that Chalknet reads and writes, one module each.

pub mod baskets;
pub mod classes;
pub mod collection;
pub mod corpus;
pub mod documents;
pub mod idx;
mod images;
pub mod input;
pub mod labelled;
pub mod limits;
mod numpy;
pub mod packed;
pub mod points;
pub mod preview;
mod prose;
mod released;
pub mod reviews;
pub mod safetensors;
pub mod selection;
mod table;
pub mod vectors;
pub mod word2vec;
pub mod word_list;
mod workbook;

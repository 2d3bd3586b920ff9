//! Learning to classify points in the plane.

mod data;

pub use data::{DataSet, EXTENT, Point};

//! Handwritten digits.

mod images;

pub use images::{Image, Images, ImagesError, PIXELS, SIDE};

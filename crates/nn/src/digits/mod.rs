//! Handwritten digits: from a pen's strokes to 784 numbers, and a network that learns to read them.
//!
//! [`Sketch`] prepares a drawing, [`Training`] is the training loop, and [`Distortion`] and
//! [`Handwriting`] add to its examples. [`Exam`] and [`Evidence`] look at what was learned.

mod distortion;
mod evidence;
mod exam;
mod forms;
mod handwriting;
mod images;
mod photo;
mod sketch;
mod training;
mod tuning;

pub use distortion::Distortion;
pub use evidence::Evidence;
pub use exam::{Exam, NotForImages, Verdict, classes_of};
pub use handwriting::Handwriting;
pub use images::{Image, Images, ImagesError, Input, PIXELS, SIDE, to_image, to_input};
pub use photo::{NoDigit, trace};
pub use sketch::{PAD_PEN, Point, Preparation, Sketch};
pub use training::{Recipe, Training};
pub use tuning::Tuning;

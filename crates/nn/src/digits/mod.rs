//! Handwritten digits: from a pen's strokes to 784 numbers, and a network that learns to read them.
//!
//! [`Sketch`] prepares a drawing, [`Training`] is the training loop, and [`Distortion`] and
//! [`Handwriting`] add to its examples. [`Evaluation`] and [`Evidence`] look at what was learned.

mod distortion;
mod evaluation;
mod evidence;
mod fine_tuning;
mod forms;
mod handwriting;
mod images;
mod photo;
mod sketch;
mod training;

pub use distortion::Distortion;
pub use evaluation::{Evaluation, NotForImages, Prediction, classes_of};
pub use evidence::Evidence;
pub use fine_tuning::FineTuning;
pub use handwriting::Handwriting;
pub use images::{Image, Images, ImagesError, Input, PIXELS, SIDE, to_image, to_input};
pub use photo::{NoDigit, trace};
pub use sketch::{PAD_PEN, Point, Preparation, Sketch};
pub use training::{Training, TrainingSettings};

#[allow(deprecated)]
pub use crate::released::digits::*;

//! The one list of labs, in the order of the course.

use ui::course::Lab;

#[doc(hidden)]
pub use crate::released::lab_paths::*;

pub static LABS: &[Lab] = &[
    lab_perceptron::view::LAB,
    lab_xor::view::LAB,
    lab_activations::view::LAB,
    lab_features::view::LAB,
    lab_digits::view::LAB,
    lab_text::view::LAB,
    lab_counts::view::LAB,
    lab_word2vec::view::LAB,
    lab_words::view::LAB,
    lab_brown::view::LAB,
    lab_evaluate::view::LAB,
    lab_reviews::view::LAB,
    lab_context::view::LAB,
];

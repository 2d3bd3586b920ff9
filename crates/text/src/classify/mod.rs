//! Classifying texts into two classes from their bag of words.
//!
//! A [`Collection`] holds the labelled texts. [`TermCounts`] counts their terms and picks the
//! [`Features`], which turn a text into a sparse vector `x`. [`NaiveBayes`] and
//! [`LogisticRegression`] are two ways to find the `w` and `b` of the same [`Linear`] model.

mod bayes;
mod collection;
mod explanation;
mod features;
mod linear;
mod logistic;
mod selection;
mod worked;

pub use bayes::NaiveBayes;
pub use collection::{
    Collection, CollectionBuilder, Example, FEWEST_PER_CLASS, LabelError, Split, hold_out, sample,
    two_classes,
};
pub use explanation::{Explanation, Piece, words_and_places};
pub use features::{Features, LONGEST_TERM, Term, Weighting};
pub use linear::{Linear, LinearClassifier};
pub use logistic::{LogisticRegression, Penalty};
pub use selection::{ClassCounts, Selection, TermCounts};
pub use worked::{WorkedError, WorkedExample};

#[allow(deprecated)]
pub use crate::released::classify::*;

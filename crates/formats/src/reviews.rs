//! Tokenised labelled texts and trained classifiers, in the [packed](crate::packed) container.

use embed::sentiment::Classifier;
use text::classify::Collection;

use crate::packed::Packed;

impl Packed for Collection {
    const NAME: &'static str = "tokenised reviews";
}

impl Packed for Classifier {
    const NAME: &'static str = "a text classifier";
}

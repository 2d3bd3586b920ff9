//! The cosine of two sentences' mean vectors, at each layer.

use std::collections::BTreeSet;

use linalg::vector;
use runtime::{Inputs, JobError, Task};
use serde::{Deserialize, Serialize};
use transformer::wordpiece;

use super::encoder::{Encoder, has_unknown};
use super::quick::QuickTask;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SimilarityTask {
    pub texts: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Similarity {
    /// One for each layer, from 0.
    pub cosines: Vec<f32>,
    /// Case and accents do not count.
    pub share_a_word: bool,
    /// Whether a word of either text became `[UNK]`.
    pub has_unknown: bool,
    /// In the shorter text.
    pub fewest_words: usize,
}

impl Task for SimilarityTask {
    const NAME: &'static str = "context-similarity";
    const WORKER: &'static str = super::WORKER;
    /// `None` if a text is empty.
    type Snapshot = Option<Similarity>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        Encoder::inputs()
    }
}

impl QuickTask for SimilarityTask {
    type Data = Encoder;

    fn load(inputs: &mut Inputs) -> Result<Encoder, JobError> {
        Encoder::load(inputs)
    }

    fn run(&self, encoder: &Encoder) -> Option<Similarity> {
        let [a, b] = self.texts.each_ref().map(|text| encoder.tokenise(text));
        if a.is_blank() || b.is_blank() {
            return None;
        }
        let layers = encoder.model.forward(&a.ids()).into_iter();
        let layers = layers.zip(encoder.model.forward(&b.ids()));
        let [first, second] = self.texts.each_ref().map(|text| plain_words(text));
        Some(Similarity {
            cosines: layers.map(|(a, b)| vector::cosine(&a.mean_row(), &b.mean_row())).collect(),
            share_a_word: !first.is_disjoint(&second),
            has_unknown: has_unknown(&a) || has_unknown(&b),
            fewest_words: text::words(&self.texts[0])
                .count()
                .min(text::words(&self.texts[1]).count()),
        })
    }
}

fn plain_words(text: &str) -> BTreeSet<String> {
    text::words(text).map(|word| wordpiece::words(&word).concat()).collect()
}

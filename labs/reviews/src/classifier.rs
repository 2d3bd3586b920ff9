//! Everything that decides a trained classifier.

use embed::sentiment::Shape;
use runtime::Choice;
use runtime::link::Keys;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use text::classify::{LONGEST_TERM, Penalty, Selection, Weighting};

/// The id of the shipped film reviews, a packed `text::classify::Collection`.
pub const REVIEWS: &str = "reviews";

const MOST_EPOCHS: u32 = 1000;
pub(crate) const LONGEST_ID: usize = 64;
const LONGEST_LABEL: usize = 1000;

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Model {
    #[strum(message = "Naive Bayes")]
    Bayes,
    #[strum(message = "Logistic regression")]
    Logistic,
    #[strum(message = "Embedding classifier")]
    Embedding,
}

impl Model {
    pub const ALL: [Self; 3] = [Self::Bayes, Self::Logistic, Self::Embedding];

    /// The id of the classifier that the site ships, trained with the default settings.
    pub fn shipped(self) -> String {
        format!("reviews-{}", self.key())
    }
}

/// A setting that is `None` follows from the others: see the method of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassifierSettings {
    pub model: Model,
    /// [`REVIEWS`], or the id of a student's labelled texts.
    pub data: String,
    /// The labels that count as negative and as positive. If they are empty, the lab chooses.
    pub labels: [String; 2],
    /// Whether an emoji in a student's texts counts as a word.
    pub emoji: bool,
    /// How many of the training texts to use. `None` is all.
    pub size: Option<usize>,
    pub seed: u32,
    pub epochs: Option<u32>,

    // The features of the two linear models.
    pub ngrams: usize,
    pub features: Option<usize>,
    pub selection: Selection,
    /// Naive Bayes's `α`.
    pub smoothing: f32,

    // Logistic regression.
    pub weighting: Weighting,
    pub penalty: Penalty,
    pub strength: Option<f32>,

    // The embedding classifier.
    /// The id of the vectors that its table starts from. Empty is a random table.
    pub vectors: String,
    /// Counts only with [`Self::vectors`].
    pub frozen: bool,
    pub words: usize,
    pub dimensions: usize,
    pub hidden: usize,
    pub relu: bool,
    pub rate: f32,
    /// Whether to keep the weights with the lowest validation loss, rather than the last.
    pub stopping: bool,
}

impl Default for ClassifierSettings {
    fn default() -> Self {
        Self {
            model: Model::Logistic,
            data: REVIEWS.into(),
            labels: Default::default(),
            emoji: false,
            size: None,
            seed: 1,
            epochs: None,
            ngrams: 1,
            features: None,
            selection: Selection::Frequency,
            smoothing: 1.0,
            weighting: Weighting::TfidfLog,
            penalty: Penalty::L2,
            strength: None,
            vectors: String::new(),
            frozen: true,
            words: 10_000,
            dimensions: 16,
            hidden: 16,
            relu: true,
            rate: 0.001,
            stopping: true,
        }
    }
}

impl ClassifierSettings {
    pub(super) fn keys(&mut self, keys: &mut Keys) {
        keys.choice("model", &mut self.model);
        keys.text("data", &mut self.data, LONGEST_ID);
        keys.text("negative-label", &mut self.labels[0], LONGEST_LABEL);
        keys.text("positive-label", &mut self.labels[1], LONGEST_LABEL);
        keys.switch("emoji", &mut self.emoji);
        keys.optional("size", &mut self.size, 10..=1_000_000);
        keys.number("seed", &mut self.seed, 0..=u32::MAX);
        keys.optional("epochs", &mut self.epochs, 1..=MOST_EPOCHS);
        keys.number("ngrams", &mut self.ngrams, 1..=LONGEST_TERM);
        keys.optional("features", &mut self.features, 1..=300_000);
        keys.choice("selection", &mut self.selection);
        keys.number("smoothing", &mut self.smoothing, 0.001..=1000.0);
        keys.choice("weighting", &mut self.weighting);
        keys.choice("penalty", &mut self.penalty);
        keys.optional("strength", &mut self.strength, 0.000_000_1..=10.0);
        keys.text("vectors", &mut self.vectors, LONGEST_ID);
        keys.switch("frozen", &mut self.frozen);
        keys.number("vocabulary", &mut self.words, 10..=50_000);
        keys.number("dimensions", &mut self.dimensions, 1..=128);
        keys.number("hidden", &mut self.hidden, 1..=128);
        keys.switch("relu", &mut self.relu);
        keys.number("rate", &mut self.rate, 0.00001..=1.0);
        keys.switch("stopping", &mut self.stopping);
    }

    pub fn with_model(&self, model: Model) -> Self {
        Self { model, ..self.clone() }
    }

    /// How many terms to keep at most. There are many more phrases than single words.
    pub fn features(&self) -> usize {
        self.features.unwrap_or(if self.ngrams == 1 { 10_000 } else { 100_000 })
    }

    /// `λ`. Counts are far larger than TF-IDF values, so their weights need a stronger penalty.
    pub fn strength(&self) -> f32 {
        self.strength.unwrap_or(match (self.weighting, self.penalty) {
            (Weighting::Count, Penalty::L1) => 0.000_3,
            (Weighting::Count, Penalty::L2) => 0.003,
            (_, Penalty::L1) => 0.000_03,
            (_, Penalty::L2) if self.ngrams > 1 => 0.000_01,
            (_, Penalty::L2) => 0.000_03,
        })
    }

    /// The embedding classifier's epochs. Few texts make few batches, and so need more of them.
    pub fn epochs(&self, batches: usize) -> u32 {
        let enough = (1000 / batches.max(1) as u32).max(12);
        self.epochs.unwrap_or(enough)
    }

    /// The vectors that this model starts from, if it does.
    pub fn given_vectors(&self) -> Option<&str> {
        (self.model == Model::Embedding && !self.vectors.is_empty()).then_some(&self.vectors)
    }

    /// With a random table, and texts that have enough different words.
    pub fn shape(&self) -> Shape {
        Shape { words: self.words, dimensions: self.dimensions, hidden: self.hidden, frozen: false }
    }
}

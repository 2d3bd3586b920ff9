//! Everything that decides a run's numbers, and the reasons that a run cannot be made.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use text::Corpus;

use super::Subsampler;

const FEWEST_WORDS: usize = 5;
const FEWEST_PAIRS: usize = 100;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
    EnumMessage,
)]
#[strum(serialize_all = "lowercase")]
pub enum Model {
    #[strum(message = "Skip-gram")]
    SkipGram,
    #[strum(message = "CBOW")]
    Cbow,
    #[strum(message = "GloVe")]
    Glove,
}

/// How CBOW makes one vector of a context.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
    EnumMessage,
)]
#[strum(serialize_all = "lowercase")]
pub enum Combine {
    #[strum(message = "Mean")]
    Mean,
    #[strum(message = "Sum")]
    Sum,
}

/// Which of a model's two tables is kept as the embedding.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
    EnumMessage,
)]
#[strum(serialize_all = "lowercase")]
pub enum Table {
    #[strum(message = "Input")]
    Input,
    #[strum(message = "Output")]
    Output,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainingSettings {
    pub model: Model,
    pub dimensions: usize,
    /// The furthest that a context word can be from the centre.
    pub window: usize,
    /// Sampled words for each real pair. GloVe has none.
    pub negatives: usize,
    /// Words above this share of the text are often skipped; 0 keeps all. See [`Self::sample_for`].
    pub sample: Option<f32>,
    /// Rarer words are dropped from the text.
    pub min_count: u32,
    pub epochs: u32,
    /// The first step's learning rate. See [`Self::starting_rate`].
    pub rate: Option<f32>,
    pub combine: Combine,
    /// GloVe keeps the sum of both tables instead.
    pub table: Table,
    pub seed: u32,
}

impl Default for TrainingSettings {
    fn default() -> Self {
        Self {
            model: Model::SkipGram,
            dimensions: 100,
            window: 5,
            negatives: 5,
            sample: None,
            min_count: 5,
            epochs: 5,
            rate: None,
            combine: Combine::Mean,
            table: Table::Input,
            seed: 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LearnError {
    #[error("This text has no words in it.")]
    Empty,
    #[error(
        "No word reaches the minimum count of {min_count}: the commonest is seen {}. \
         Lower the minimum count, or add more text.",
        if *most == 1 { "once".to_owned() } else { format!("{most} times") }
    )]
    NoWords { min_count: u32, most: u32 },
    #[error(
        "This text is too small to learn from. Learning needs {FEWEST_WORDS} different words that \
         reach the minimum count of {min_count}, and it has {words}; and {FEWEST_PAIRS} pairs of \
         them next to each other on a line, and it has {pairs}. Add more text, or lower the \
         minimum count."
    )]
    TooSmall { min_count: u32, words: usize, pairs: usize },
    #[error(
        "Training diverged: each step went too far, and the vectors grew without limit. Lower the \
         learning rate from {rate}."
    )]
    Diverged { rate: f32 },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "Subsampling skips almost the whole text: of {pairs} pairs of words, it leaves about {left}. \
     That is too few to learn from. Raise “Subsampling”, or turn it off."
)]
pub struct SkipsTooMuch {
    pub pairs: usize,
    pub left: usize,
}

impl TrainingSettings {
    pub fn starting_rate(&self) -> f32 {
        self.rate.unwrap_or(match self.model {
            Model::SkipGram | Model::Cbow => 0.05,
            Model::Glove => 0.15,
        })
    }

    /// The usual 0.0001 suits ten million words, and would throw away most of a short text. So
    /// unless it is given, the threshold is never below a thousand occurrences.
    pub fn sample_for(&self, tokens: usize) -> f32 {
        self.sample.unwrap_or((1000.0 / tokens as f32).clamp(1e-4, 1.0))
    }

    /// How many words of this corpus would get a vector, or why nothing can be learned from it.
    pub fn vocabulary_size(&self, corpus: &Corpus) -> Result<usize, LearnError> {
        let min_count = self.min_count;
        let &most = corpus.counts.first().ok_or(LearnError::Empty)?;
        let words = corpus.words_seen(min_count);
        let pairs = adjacent_pairs(corpus, words);
        if words == 0 {
            return Err(LearnError::NoWords { min_count, most });
        } else if words < FEWEST_WORDS || pairs < FEWEST_PAIRS {
            return Err(LearnError::TooSmall { min_count, words, pairs });
        }
        Ok(words)
    }

    /// Whether subsampling leaves enough to learn the vectors of so many words.
    pub fn check_subsampling(&self, corpus: &Corpus, words: usize) -> Result<(), SkipsTooMuch> {
        // The automatic threshold always leaves enough.
        if self.sample.is_none() {
            return Ok(());
        }
        let pairs = adjacent_pairs(corpus, words);
        let left = Subsampler::new(corpus, words, self).expected_pairs(corpus) as usize;
        // With fewer pairs than words, most vectors would keep their random start.
        let too_few = left.saturating_mul(self.epochs as usize) < words.max(FEWEST_PAIRS);
        if too_few && left < pairs / 2 { Err(SkipsTooMuch { pairs, left }) } else { Ok(()) }
    }
}

/// How often two of the commonest `words` are next to each other, once the rarer words are gone.
fn adjacent_pairs(corpus: &Corpus, words: usize) -> usize {
    let is_common = |word: &&u32| (**word as usize) < words;
    corpus.lines().map(|line| line.iter().filter(is_common).skip(1).count()).sum()
}

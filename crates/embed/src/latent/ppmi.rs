//! Word vectors from the SVD of the PPMI of word × word counts.

use linalg::Flow;
use serde::{Deserialize, Serialize};
use text::counts::{Cooccurrences, Weighting};
use text::{Corpus, Vocabulary};

use super::{LatentBuilder, Method, Step};
use crate::WordVectors;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PpmiSettings {
    pub window: usize,
    pub min_count: u32,
    pub dimensions: usize,
    /// The power of context smoothing; 1 is none.
    pub smoothing: f32,
    /// `UΣ` in place of `U`.
    pub scaled: bool,
}

impl Default for PpmiSettings {
    fn default() -> Self {
        Self { window: 5, min_count: 5, dimensions: 100, smoothing: 0.75, scaled: false }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("Fewer than two words occur {0} or more times. Lower the minimum count, or use more text.")]
pub struct TooFewWords(pub u32);

/// From a corpus to vectors, in small steps.
pub struct PpmiSvd {
    vocabulary: Vocabulary,
    scaled: bool,
    builder: LatentBuilder,
}

impl PpmiSvd {
    pub fn new(corpus: &Corpus, settings: PpmiSettings) -> Result<Self, TooFewWords> {
        let PpmiSettings { window, min_count, dimensions, smoothing, scaled } = settings;
        let words = corpus.words_seen(min_count);
        if words < 2 {
            return Err(TooFewWords(min_count));
        }
        let weighting = Weighting::Ppmi;
        let method =
            Method { weighting, smoothing, collection: None, centred: false, rank: dimensions };
        let builder =
            LatentBuilder::from_counter(Cooccurrences::new(corpus, words, window), method);
        Ok(Self {
            vocabulary: corpus.vocabulary.words()[..words].iter().collect(),
            scaled,
            builder,
        })
    }

    /// Does a little more.
    pub fn proceed(&mut self) -> Flow {
        self.builder.proceed()
    }

    pub fn builder(&self) -> &LatentBuilder {
        &self.builder
    }

    /// `None` until it has finished.
    pub fn vectors(&self) -> Option<WordVectors> {
        let latent = self.builder.latent();
        (self.builder.step() == Step::Use).then(|| {
            let rows = latent.row_vectors(latent.svd.values.len(), self.scaled);
            WordVectors::new(self.vocabulary.clone(), rows)
        })
    }
}

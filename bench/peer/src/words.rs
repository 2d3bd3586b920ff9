//! Neighbours, maps and skip-gram.

use embed::explore::{self, Method, NeighbourIndex};
use embed::learn::{TrainingSettings, learn};
use linalg::Matrix;
use text::Corpus;
use wasm_bindgen::prelude::*;

fn matrix(values: Vec<f32>, columns: usize) -> Matrix {
    Matrix::new(values.len() / columns, columns, values)
}

#[wasm_bindgen]
pub struct Index(NeighbourIndex, Matrix);

#[wasm_bindgen]
impl Index {
    #[wasm_bindgen(constructor)]
    pub fn new(vectors: Vec<f32>, dimensions: usize) -> Self {
        let rows = matrix(vectors, dimensions);
        Self(NeighbourIndex::new(&rows), rows)
    }

    pub fn search(&self, query: &[f32], k: usize) -> Vec<u32> {
        self.0.nearest(&self.1, query, k, |_| true).into_iter().map(|(row, _)| row).collect()
    }
}

#[wasm_bindgen]
pub struct Layout(explore::Layout);

#[wasm_bindgen]
impl Layout {
    /// With a perplexity it is t-SNE, and without, UMAP.
    #[wasm_bindgen(constructor)]
    pub fn new(
        points: Vec<f32>,
        dimensions: usize,
        iterations: u32,
        neighbours: usize,
        perplexity: Option<f32>,
    ) -> Self {
        let method = perplexity
            .map_or(Method::Umap { neighbours }, |perplexity| Method::Tsne { perplexity });
        let mut layout = explore::Layout::new(&matrix(points, dimensions), method, iterations, 1);
        while layout.searched().is_some() {
            let _ = layout.step();
        }
        Self(layout)
    }

    pub fn step(&mut self) {
        let _ = self.0.step();
    }

    pub fn map(&self) -> Vec<f32> {
        self.0.map().into_flattened()
    }
}

#[wasm_bindgen]
pub struct SkipGram(Corpus, TrainingSettings);

#[wasm_bindgen]
impl SkipGram {
    /// `text` has a sentence a line, with a space between words.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        dimensions: usize,
        window: usize,
        negatives: usize,
        sample: f32,
        min_count: u32,
        epochs: u32,
    ) -> Self {
        let mut corpus = text::CorpusBuilder::default();
        text.lines().for_each(|line| corpus.push_tokens(line.split(' ')));
        let sample = Some(sample);
        Self(
            corpus.finish(),
            TrainingSettings {
                dimensions,
                window,
                negatives,
                sample,
                min_count,
                epochs,
                ..TrainingSettings::default()
            },
        )
    }

    /// Returns how many words got a vector.
    pub fn train(&self) -> Result<usize, JsError> {
        Ok(learn(&self.0, &self.1)?.vocabulary().len())
    }

    /// The same, with new negatives for each pair of words.
    pub fn train_unshared(&self) -> Result<usize, JsError> {
        Ok(crate::unshared::learn(&self.0, self.1.vocabulary_size(&self.0)?, &self.1).rows())
    }
}

/// The start of a packed corpus, as text.
#[wasm_bindgen]
pub fn corpus_text(packed: &[u8], tokens: usize) -> Result<String, JsError> {
    let corpus: Corpus = formats::packed::unpack(packed)?;
    let words: Vec<&str> =
        corpus.tokens().iter().take(tokens).map(|&id| corpus.vocabulary.word(id)).collect();
    Ok(words.join(" "))
}

//! One word in several sentences, followed through the layers.

use linalg::{Matrix, Pca, vector};
use runtime::{Inputs, JobError, Task};
use serde::{Deserialize, Serialize};

use super::encoder::Encoder;
use super::quick::QuickTask;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SensesTask {
    pub word: String,
    /// One on each line.
    pub sentences: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Senses {
    pub sentences: Vec<Sentence>,
    /// From layer 0. There are none unless two sentences have the word.
    pub layers: Vec<WordAtLayer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sentence {
    pub text: String,
    pub has_word: bool,
    pub is_cut: bool,
}

/// Each matrix has one row for each sentence that has the word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordAtLayer {
    /// Scaled to length 1.
    pub vectors: Matrix,
    pub cosines: Matrix,
    /// Two coordinates. The axes are the same at every layer, and the mean is at (0, 0).
    pub points: Matrix,
}

impl Task for SensesTask {
    const NAME: &'static str = "context-senses";
    const WORKER: &'static str = super::WORKER;
    type Snapshot = Senses;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        Encoder::inputs()
    }
}

impl QuickTask for SensesTask {
    type Data = Encoder;

    fn load(inputs: &mut Inputs) -> Result<Encoder, JobError> {
        Encoder::load(inputs)
    }

    fn run(&self, encoder: &Encoder) -> Senses {
        let (mut sentences, mut found) = (Vec::new(), Vec::new());
        for text in crate::lines(&self.sentences) {
            let vectors = encoder.word_vectors(text, &self.word);
            let is_cut = encoder.tokenise(text).cut > 0;
            sentences.push(Sentence { text: text.into(), has_word: vectors.is_some(), is_cut });
            found.extend(vectors);
        }
        let layers = if found.len() < 2 { Vec::new() } else { follow(&found) };
        Senses { sentences, layers }
    }
}

/// `found` has a matrix for each sentence, with a row for each layer.
fn follow(found: &[Matrix]) -> Vec<WordAtLayer> {
    let last = found[0].rows() - 1;
    let axes = Pca::fit(&unit_vectors(found, last), 2);
    let at_layer = |layer| {
        let vectors = unit_vectors(found, layer);
        let cosine = |i, j| vector::cosine(vectors.row(i), vectors.row(j));
        WordAtLayer {
            cosines: Matrix::from_fn(found.len(), found.len(), cosine),
            points: Pca { mean: vectors.mean_row(), ..axes.clone() }.project(&vectors),
            vectors,
        }
    };
    (0..=last).map(at_layer).collect()
}

/// Row `layer` of each matrix, scaled to length 1.
pub(super) fn unit_vectors(found: &[Matrix], layer: usize) -> Matrix {
    let mut vectors = Matrix::from_rows(found.iter().map(|layers| layers.row(layer)));
    vectors.each_row_mut().for_each(vector::normalise);
    vectors
}

//! The one vector that skip-gram, or a model like it, gives a word in every sentence.

use embed::WordVectors;
use runtime::{Inputs, JobError, Task};
use serde::{Deserialize, Serialize};

use super::quick::QuickTask;

const NEIGHBOURS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SingleVectorTask {
    pub vectors: String,
    pub word: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SingleVector {
    /// Scaled to length 1.
    pub vector: Vec<f32>,
    /// With their cosines, nearest first.
    pub neighbours: Vec<(String, f32)>,
}

impl Task for SingleVectorTask {
    const NAME: &'static str = "context-single-vector";
    const WORKER: &'static str = super::WORKER;
    /// `None` if the word has no vector.
    type Snapshot = Option<SingleVector>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        vec![self.vectors.clone()]
    }
}

impl QuickTask for SingleVectorTask {
    type Data = WordVectors;

    fn load(inputs: &mut Inputs) -> Result<WordVectors, JobError> {
        inputs.next_vectors()
    }

    fn run(&self, vectors: &WordVectors) -> Option<SingleVector> {
        let (vocabulary, word) = (vectors.vocabulary(), self.word.trim());
        let id = vocabulary.id(word).or_else(|| vocabulary.id(&text::fold(word)))?;
        let nearest = vectors.nearest(vectors.vector(id), NEIGHBOURS, |other| other != id);
        let named = |(other, cosine)| (vocabulary.word(other).to_owned(), cosine);
        let neighbours = nearest.into_iter().map(named).collect();
        Some(SingleVector { vector: vectors.unit(id), neighbours })
    }
}

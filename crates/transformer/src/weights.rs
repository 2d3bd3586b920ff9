//! Builds a [`Model`] from the named tensors of a published BERT model.

use linalg::{ByteMatrix, Matrix};

use crate::forward::{Layer, LayerNorm, Linear, Model};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("The model has no tensor named {0}.")]
pub struct MissingTensor(pub String);

impl Model {
    /// `tensor` finds a tensor by its name. A list of numbers is a matrix of one row.
    pub fn from_tensors(
        tensor: impl Fn(&str) -> Option<Matrix>,
        layer_count: usize,
        head_count: usize,
        most_tokens: usize,
    ) -> Result<Self, MissingTensor> {
        let matrix = |name: &str| tensor(name).ok_or_else(|| MissingTensor(name.into()));
        let weights = |name: &str| matrix(&format!("{name}.weight"));
        let biases = |name: &str| matrix(&format!("{name}.bias")).map(Matrix::into_values);
        let linear = |name: &str| {
            Ok(Linear { weights: ByteMatrix::new(&weights(name)?), biases: biases(name)? })
        };
        let norm = |name: &str| {
            Ok(LayerNorm { gains: weights(name)?.into_values(), biases: biases(name)? })
        };
        let layer = |index: usize| {
            let name = |part: &str| format!("encoder.layer.{index}.{part}");
            Ok(Layer {
                head_count,
                query: linear(&name("attention.self.query"))?,
                key: linear(&name("attention.self.key"))?,
                value: linear(&name("attention.self.value"))?,
                mix: linear(&name("attention.output.dense"))?,
                attention_norm: norm(&name("attention.output.LayerNorm"))?,
                hidden: linear(&name("intermediate.dense"))?,
                output: linear(&name("output.dense"))?,
                output_norm: norm(&name("output.LayerNorm"))?,
            })
        };

        let positions = weights("embeddings.position_embeddings")?;
        let mut position_vectors = Matrix::from_rows(positions.each_row().take(most_tokens));
        // BERT can read two texts at once, and adds a vector that says which of them a token is in.
        // Here it is always the first.
        position_vectors.add_to_each_row(weights("embeddings.token_type_embeddings")?.row(0));
        Ok(Self {
            token_vectors: ByteMatrix::new(&weights("embeddings.word_embeddings")?),
            position_vectors,
            norm: norm("embeddings.LayerNorm")?,
            layers: (0..layer_count).map(layer).collect::<Result<_, _>>()?,
        })
    }
}

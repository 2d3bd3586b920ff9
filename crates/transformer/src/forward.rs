//! The forward pass of a BERT transformer. `X` has one row for each token of the text.
//!
//! ```text
//! X = norm(token vectors + position vectors)
//!
//! each layer:  X = norm(X + attention(X))        the tokens look at each other
//!              X = norm(X + feed_forward(X))     each token works alone
//!
//! each head:   softmax(Q Kᵀ / √d) V
//! ```

use linalg::{ByteMatrix, Matrix, math, vector};
use serde::{Deserialize, Serialize};
use text::WordId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// One row for each token of the vocabulary.
    pub token_vectors: ByteMatrix,
    /// One row for each place in a text. A text cannot be longer than this table.
    pub position_vectors: Matrix,
    pub norm: LayerNorm,
    pub layers: Vec<Layer>,
}

impl Model {
    /// The tokens' vectors at layer 0, and after each layer.
    pub fn forward(&self, tokens: &[WordId]) -> Vec<Matrix> {
        let mut vectors = vec![self.embed(tokens)];
        for (index, layer) in self.layers.iter().enumerate() {
            vectors.push(layer.forward(&vectors[index]));
        }
        vectors
    }

    /// One vector for a whole text: the mean of its tokens' vectors after the last layer.
    pub fn sentence_vector(&self, tokens: &[WordId]) -> Vec<f32> {
        self.forward(tokens)[self.layers.len()].mean_row()
    }

    /// Layer 0. Each token knows what it is and where it stands, but nothing about the others.
    fn embed(&self, tokens: &[WordId]) -> Matrix {
        let mut x = Matrix::from_rows(tokens.iter().map(|&id| self.token_vectors.row(id as usize)));
        for (position, row) in x.each_row_mut().enumerate() {
            vector::add(row, self.position_vectors.row(position));
        }
        self.norm.apply(x)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    pub head_count: usize,
    /// These three serve all the heads. Each head takes its own columns of their outputs.
    pub query: Linear,
    pub key: Linear,
    pub value: Linear,
    /// Mixes the heads' outputs into one vector.
    pub mix: Linear,
    pub attention_norm: LayerNorm,
    /// The feed-forward network has one hidden layer.
    pub hidden: Linear,
    pub output: Linear,
    pub output_norm: LayerNorm,
}

impl Layer {
    /// Both halves add to `x`. So a layer changes a token's vector, and does not replace it.
    pub fn forward(&self, x: &Matrix) -> Matrix {
        let x = self.attention_norm.apply(add(self.attention(x), x));
        self.output_norm.apply(add(self.feed_forward(&x), &x))
    }

    /// Puts the heads' outputs side by side, and mixes them.
    fn attention(&self, x: &Matrix) -> Matrix {
        let mut joined = Matrix::zeros(x.rows(), x.columns());
        for (index, head) in self.heads(x).iter().enumerate() {
            for (row, output) in joined.each_row_mut().zip(head.outputs.each_row()) {
                row[index * output.len()..][..output.len()].copy_from_slice(output);
            }
        }
        self.mix.apply(&joined)
    }

    pub fn heads(&self, x: &Matrix) -> Vec<Head> {
        let (queries, keys, values) = (self.query.apply(x), self.key.apply(x), self.value.apply(x));
        let width = x.columns() / self.head_count;
        let head = |index: usize| {
            let part = |all: &Matrix| columns(all, index * width, width);
            Head::attend(part(&queries), part(&keys), part(&values))
        };
        (0..self.head_count).map(head).collect()
    }

    fn feed_forward(&self, x: &Matrix) -> Matrix {
        let mut hidden = self.hidden.apply(x);
        hidden.values_mut().iter_mut().for_each(|score| *score = gelu(*score));
        self.output.apply(&hidden)
    }
}

/// All the numbers of one attention head. Each matrix has one row for each token.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    /// What each token looks for.
    pub queries: Matrix,
    /// What each token can be found by.
    pub keys: Matrix,
    /// What each token gives to the tokens that look at it.
    pub values: Matrix,
    /// `scores[(i, j)]` says how well the query of token `i` matches the key of token `j`.
    pub scores: Matrix,
    /// The softmax of each row of the scores. A row sums to 1.
    pub weights: Matrix,
    /// For each token, the weighted mean of the values.
    pub outputs: Matrix,
}

impl Head {
    /// `softmax(Q Kᵀ / √d) V`
    pub fn attend(queries: Matrix, keys: Matrix, values: Matrix) -> Self {
        let d = keys.columns() as f32;
        let mut scores = queries.times(&keys.transposed());
        vector::scale(scores.values_mut(), 1.0 / d.sqrt());

        let mut weights = scores.clone();
        weights.each_row_mut().for_each(math::softmax);

        let outputs = weights.times(&values);
        Self { queries, keys, values, scores, weights, outputs }
    }
}

/// `W x + b`, for each token's vector `x`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Linear {
    /// One row for each output.
    pub weights: ByteMatrix,
    pub biases: Vec<f32>,
}

impl Linear {
    fn apply(&self, x: &Matrix) -> Matrix {
        let mut outputs = self.weights.apply(x);
        outputs.add_to_each_row(&self.biases);
        outputs
    }
}

/// Gives each token's vector a mean of 0 and a variance of 1, so that its numbers do not grow from
/// layer to layer. Then each number gets a learned gain and bias.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LayerNorm {
    pub gains: Vec<f32>,
    pub biases: Vec<f32>,
}

impl LayerNorm {
    fn apply(&self, mut x: Matrix) -> Matrix {
        let count = x.columns() as f32;
        for row in x.each_row_mut() {
            let mean = row.iter().sum::<f32>() / count;
            row.iter_mut().for_each(|value| *value -= mean);
            let variance = vector::dot(row, row) / count;
            let factor = 1.0 / (variance + 1e-12).sqrt();
            for ((value, gain), bias) in row.iter_mut().zip(&self.gains).zip(&self.biases) {
                *value = *value * factor * gain + bias;
            }
        }
        x
    }
}

/// A smooth ReLU: `x · Φ(x)`, where `Φ(x)` is the chance that a normal random number is below `x`.
/// `Φ` has no short formula. This fit keeps the result within 0.00003.
#[inline(always)]
pub fn gelu(x: f32) -> f32 {
    let square = (x * x).clamp(0.0, 64.0);
    let curve = x * (0.797_507_9 + square * (0.037_005_646 - square * 0.000_351_516_8));
    x * 0.5 * (1.0 + math::tanh(curve))
}

fn add(mut sum: Matrix, other: &Matrix) -> Matrix {
    vector::add(sum.values_mut(), other.values());
    sum
}

fn columns(matrix: &Matrix, first: usize, count: usize) -> Matrix {
    let mut part = Matrix::zeros(matrix.rows(), count);
    for (target, row) in part.each_row_mut().zip(matrix.each_row()) {
        target.copy_from_slice(&row[first..first + count]);
    }
    part
}

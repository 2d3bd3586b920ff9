//! All the numbers of one attention head, and a small picture of every head.

use linalg::Matrix;
use runtime::{Inputs, JobError, Task};
use serde::{Deserialize, Serialize};
use transformer::wordpiece::{END, START};
use transformer::{Head, Tokens};

use super::encoder::Encoder;
use super::quick::QuickTask;

/// The most rows and columns that a small picture has.
const THUMBNAIL_SIDE: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttentionTask {
    pub text: String,
    /// Both count from 1. Layer 0 has no attention.
    pub layer: usize,
    pub head: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attention {
    pub tokens: Tokens,
    /// `None` at layer 0.
    pub head: Option<Head>,
    /// The weights of each head of each layer.
    pub thumbnails: Vec<Vec<Matrix>>,
    /// For each layer, the share of all its weights that goes to `[CLS]`, `[SEP]` and full stops.
    pub marker_shares: Vec<f32>,
}

impl Attention {
    /// The mean weight that a token gives to the token just before it.
    pub fn previous_share(&self) -> Option<f32> {
        let weights = &self.head.as_ref()?.weights;
        let total: f32 = (1..weights.rows()).map(|token| weights[(token, token - 1)]).sum();
        Some(total / (weights.rows() - 1) as f32)
    }
}

impl Task for AttentionTask {
    const NAME: &'static str = "context-attention";
    const WORKER: &'static str = super::WORKER;
    /// `None` if the text is empty.
    type Snapshot = Option<Attention>;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        Encoder::inputs()
    }
}

impl QuickTask for AttentionTask {
    type Data = Encoder;

    fn load(inputs: &mut Inputs) -> Result<Encoder, JobError> {
        Encoder::load(inputs)
    }

    fn run(&self, encoder: &Encoder) -> Option<Attention> {
        let tokens = Some(encoder.tokenise(&self.text)).filter(|tokens| !tokens.is_blank())?;
        let vectors = encoder.model.forward(&tokens.ids());
        let (mut head, mut thumbnails, mut marker_shares) = (None, Vec::new(), Vec::new());
        for (index, layer) in encoder.model.layers.iter().enumerate() {
            let heads = layer.heads(&vectors[index]);
            thumbnails.push(heads.iter().map(|head| thumbnail(&head.weights)).collect());
            marker_shares.push(marker_share(&heads, &tokens));
            if index + 1 == self.layer {
                head = heads.into_iter().nth(self.head - 1);
            }
        }
        Some(Attention { tokens, head, thumbnails, marker_shares })
    }
}

/// In a long text a cell stands for several weights, and shows the largest.
fn thumbnail(weights: &Matrix) -> Matrix {
    let (count, side) = (weights.rows(), weights.rows().min(THUMBNAIL_SIDE));
    let mut small = Matrix::zeros(side, side);
    for (i, row) in weights.each_row().enumerate() {
        for (j, weight) in row.iter().enumerate() {
            let cell = &mut small[(i * side / count, j * side / count)];
            *cell = cell.max(*weight);
        }
    }
    small
}

fn marker_share(heads: &[Head], tokens: &Tokens) -> f32 {
    let mut total = 0.0;
    for head in heads {
        for (token, weight) in tokens.list.iter().zip(head.weights.mean_row()) {
            if [START, END, "."].contains(&token.text.as_str()) {
                total += weight;
            }
        }
    }
    total / heads.len() as f32
}

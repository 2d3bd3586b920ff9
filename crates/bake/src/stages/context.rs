//! The transformer of the `context` lab, and its vocabulary.

use std::fs;

use anyhow::Result;
use formats::packed::pack;
use linalg::Matrix;
use runtime::Kind;
use safetensors::{Dtype, SafeTensors};
use transformer::{Model, minilm};

use crate::stage::{Product, Stage, StageInputs};

pub const STAGES: &[Stage] = &[
    // The vocabulary is a file of its own, so that the lab can cut text before the long download.
    Stage {
        name: "wordpiece",
        needs: &["bert-words"],
        wants: &[],
        after: &[],
        sources: &["bake/src/stages/context.rs"],
        make: vocabulary,
    },
    Stage {
        name: "minilm",
        needs: &["minilm", "bert-words"],
        wants: &[],
        after: &[],
        sources: &["bake/src/stages/context.rs", "linalg/src/byte_matrix.rs", "transformer/src"],
        make: model,
    },
];

fn vocabulary(inputs: &StageInputs) -> Result<Vec<Product>> {
    let text = fs::read_to_string(inputs.package("bert-words")?)?;
    let tokens: Vec<String> = text.lines().map(str::to_owned).collect();
    let provenance = "The tokens of Google’s BERT (base, uncased; Apache-2.0).";
    let name = "The transformer’s vocabulary";
    Ok(vec![Product::new(minilm::VOCABULARY_ID, Kind::Data, name, provenance, pack(&tokens))])
}

fn model(inputs: &StageInputs) -> Result<Vec<Product>> {
    let bytes = fs::read(inputs.package("minilm")?)?;
    let tensors = SafeTensors::deserialize(&bytes)?;
    let matrix = |name: &str| {
        let tensor = tensors.tensor(name).ok().filter(|tensor| tensor.dtype() == Dtype::F32)?;
        let values: Vec<f32> =
            tensor.data().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let columns = *tensor.shape().last()?;
        Some(Matrix::new(values.len() / columns, columns, values))
    };
    let model = Model::from_tensors(matrix, minilm::LAYERS, minilm::HEADS, minilm::MOST_TOKENS)?;
    let provenance = "all-MiniLM-L6-v2 from the Sentence Transformers project (Apache-2.0), with \
                      each weight rounded to one byte. Not trained here.";
    Ok(vec![Product::new(
        minilm::MODEL_ID,
        Kind::Data,
        "The transformer",
        provenance,
        pack(&model),
    )])
}

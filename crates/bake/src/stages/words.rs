//! The pretrained vectors, and the list of words that the classroom switch hides.

use std::fs;

use anyhow::{Result, ensure};
use embed::WordVectors;
use embed::explore::Obscenities;
use formats::packed::pack;
use linalg::{Matrix, Pca, vector};
use runtime::Kind;

use crate::sources::archive;
use crate::stage::{Product, Stage, StageInputs};

pub const STAGES: &[Stage] = &[
    Stage {
        name: "pretrained",
        needs: &["bert", "bert-words"],
        wants: &[],
        after: &[],
        sources: &["bake/src/stages/words.rs", "formats/src/vectors.rs", "linalg/src/pca.rs"],
        make: pretrained,
    },
    Stage {
        name: "obscenities",
        needs: &["obscenities"],
        wants: &[],
        after: &[],
        sources: &["bake/src/stages/words.rs"],
        make: obscenities,
    },
];

const BERT_DIMENSIONS: usize = 768;
const DIMENSIONS: usize = 128;

fn pretrained(inputs: &StageInputs) -> Result<Vec<Product>> {
    let tokens = fs::read_to_string(inputs.package("bert-words")?)?;
    let table = fs::read(inputs.package("bert")?)?;
    let (rows, rest) = table.as_chunks::<{ 4 * BERT_DIMENSIONS }>();
    ensure!(rest.is_empty() && rows.len() == tokens.lines().count(), "Not one row for each token");

    // The other tokens are pieces of words, numbers, punctuation and markers.
    let is_word = |token: &str| token.bytes().all(|letter| letter.is_ascii_lowercase());
    let (words, rows): (Vec<_>, Vec<_>) = tokens
        .lines()
        .zip(rows.iter().map(|row| &row[..]))
        .filter(|(token, _)| is_word(token))
        .unzip();
    let floats = |row: &[u8]| row.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect();
    let table = Matrix::from_rows::<Vec<f32>>(rows.into_iter().map(floats));

    // Whitening: every kept direction gets variance 1, so that the first few do not rule the cosine.
    let mut pca = Pca::fit(&table, DIMENSIONS);
    for (component, variance) in pca.components.each_row_mut().zip(&pca.variances) {
        vector::scale(component, 1.0 / variance.sqrt());
    }
    let vectors = WordVectors::new(words.into_iter().collect(), pca.project(&table));
    eprintln!("    pretrained: {} words", vectors.vocabulary().len());

    let provenance = "From the first layer of Google’s BERT (base, uncased), which gives each word one \
                      vector. We kept the whole words, and made each vector 128 numbers long.";
    let bytes = formats::vectors::pack_quantised(&vectors);
    Ok(vec![Product::new("pretrained", Kind::Vectors, "Pretrained (BERT)", provenance, bytes)])
}

fn obscenities(inputs: &StageInputs) -> Result<Vec<Product>> {
    let list: Vec<String> =
        serde_json::from_slice(&archive::file(inputs.package("obscenities")?, "/en.json")?)?;
    let provenance = "The English list of the naughty-words package (Shutterstock and \
                      contributors, CC BY 4.0).";
    Ok(vec![Product::new(Obscenities::ID, Kind::Data, "Words to hide", provenance, pack(&list))])
}

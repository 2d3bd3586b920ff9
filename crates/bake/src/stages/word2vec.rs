//! Skip-gram vectors of the general corpus, from the trainer that students run.

use anyhow::Result;
use embed::learn::{TrainingSettings, learn};
use formats::vectors::pack_quantised;
use runtime::Kind;
use text::Corpus;

use crate::stage::{Product, Stage, StageInputs};

pub const STAGES: &[Stage] = &[
    stage("window-10", |inputs| skip_gram(inputs, "window-10", "Skip-gram, window 10", 10)),
    stage("skipgram", |inputs| skip_gram(inputs, "skipgram", "Skip-gram", 5)),
    stage("window-1", |inputs| skip_gram(inputs, "window-1", "Skip-gram, window 1", 1)),
];

const fn stage(name: &'static str, make: fn(&StageInputs) -> Result<Vec<Product>>) -> Stage {
    let sources = &[
        "bake/src/stages/word2vec.rs",
        "embed/src/learn",
        "formats/src/vectors.rs",
        "linalg/src/math.rs",
        "linalg/src/random.rs",
        "linalg/src/rows.rs",
    ];
    Stage { name, needs: &["wikipedia"], wants: &[], after: &["general"], sources, make }
}

fn skip_gram(inputs: &StageInputs, id: &str, name: &str, window: usize) -> Result<Vec<Product>> {
    let settings = TrainingSettings { window, ..TrainingSettings::default() };
    let vectors = learn(&inputs.packed::<Corpus>("general")?, &settings)?;
    let TrainingSettings { dimensions, epochs, negatives, .. } = settings;
    let provenance = format!(
        "Learned by Chalknet's own skip-gram from the general corpus: {dimensions} \
         dimensions, window {window}, {negatives} negatives, {epochs} epochs."
    );
    Ok(vec![Product::new(id, Kind::Vectors, name, &provenance, pack_quantised(&vectors))])
}

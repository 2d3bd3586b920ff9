//! The data of the `counts` lab.

use anyhow::{Context, Result};
use embed::evaluation::{Benchmarks, similarity};
use embed::latent::{PpmiSettings, PpmiSvd};
use protocol::Kind;

use crate::stage::{Pantry, Product, Stage};

pub const STAGES: &[Stage] = &[Stage {
    name: "ppmi",
    needs: &[],
    wants: &[],
    after: &["general", "benchmarks"],
    sources: &[
        "bake/src/stages/counts.rs",
        "embed/src/latent/ppmi.rs",
        "embed/src/latent/recipe.rs",
        "linalg/src/svd.rs",
        "text/src/counts/cooccurrence.rs",
        "text/src/counts/weighting.rs",
    ],
    make: ppmi,
}];

fn ppmi(pantry: &Pantry) -> Result<Vec<Product>> {
    let mut work = PpmiSvd::new(&pantry.packed("general")?, PpmiSettings::default())?;
    while !work.advance() {}
    let vectors = work.vectors().context("the SVD did not finish")?;
    let benchmarks: Benchmarks = pantry.packed("benchmarks")?;
    let score = |pairs| similarity(&vectors, pairs).spearman.unwrap_or(0.0);
    eprintln!(
        "    ppmi: WordSim-353 {:.3}, SimLex-999 {:.3} {} {}",
        score(&benchmarks.wordsim),
        score(&benchmarks.simlex),
        work.recipe().latent().counts.stored(),
        work.recipe().latent().weights.stored()
    );
    let provenance = "Baked at set-up from the general corpus: word × word counts in a window of 5, \
        PPMI with context smoothing 0.75, and 100 dimensions of U from a truncated SVD.";
    let bytes = formats::vectors::pack_quantised(&vectors);
    Ok(vec![Product::new("ppmi", Kind::Vectors, "PPMI + SVD", provenance, bytes)])
}

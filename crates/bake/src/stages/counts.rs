//! The data of the `counts` lab.

use anyhow::{Context, Result};
use embed::evaluation::{Benchmarks, similarity};
use embed::latent::{PpmiSettings, PpmiSvd};
use formats::collection::{Collection, Work};
use formats::packed::pack;
use runtime::Kind;

use crate::sources::{factbook, plays, summaries};
use crate::stage::{Product, Stage, StageInputs};

const READERS: &[&str] =
    &["bake/src/sources", "bake/src/stages/counts.rs", "formats/src/collection.rs"];

pub const STAGES: &[Stage] = &[
    Stage {
        name: "ppmi",
        needs: &[],
        wants: &[],
        after: &["general", "benchmarks"],
        sources: &[
            "bake/src/stages/counts.rs",
            "embed/src/latent/ppmi.rs",
            "embed/src/latent/builder.rs",
            "linalg/src/svd",
            "text/src/counts/cooccurrence.rs",
            "text/src/counts/weighting.rs",
        ],
        make: ppmi,
    },
    Stage {
        name: "plays",
        needs: &["plays"],
        wants: &[],
        after: &[],
        sources: READERS,
        make: titled_plays,
    },
    Stage {
        name: "summaries",
        needs: &["wikipedia"],
        wants: &[],
        after: &[],
        sources: READERS,
        make: titled_summaries,
    },
    Stage {
        name: "farms",
        needs: &["factbook"],
        wants: &[],
        after: &[],
        sources: READERS,
        make: farms,
    },
];

fn ppmi(inputs: &StageInputs) -> Result<Vec<Product>> {
    let mut work = PpmiSvd::new(&inputs.packed("general")?, PpmiSettings::default())?;
    while work.proceed() == linalg::Flow::Continue {}
    let vectors = work.vectors().context("the SVD did not finish")?;
    let benchmarks: Benchmarks = inputs.packed("benchmarks")?;
    let score = |pairs| similarity(&vectors, pairs).spearman.unwrap_or(0.0);
    eprintln!(
        "    ppmi: WordSim-353 {:.3}, SimLex-999 {:.3}",
        score(&benchmarks.wordsim),
        score(&benchmarks.simlex)
    );
    let provenance = "Made from the general corpus: word × word counts in a window of 5, \
        PPMI with context smoothing 0.75, and 100 dimensions of U from a truncated SVD.";
    let bytes = formats::vectors::pack_quantised(&vectors);
    Ok(vec![Product::new("ppmi", Kind::Vectors, "PPMI + SVD", provenance, bytes)])
}

fn titled_plays(inputs: &StageInputs) -> Result<Vec<Product>> {
    let works = plays::read(inputs.package("plays")?)?.into_iter();
    let works = works.map(|play| Work {
        title: play.title,
        topic: play.genre,
        passages: play.speeches,
        items: vec![],
    });
    Ok(collection("plays", "The plays", "What is spoken in 37 plays of Shakespeare.", works))
}

fn titled_summaries(inputs: &StageInputs) -> Result<Vec<Product>> {
    let works = summaries::read(inputs.package("wikipedia")?)?.into_iter().map(|summary| Work {
        title: summary.title,
        topic: summary.topic.replace("Uncategorized", ""),
        passages: vec![summary.extract],
        items: vec![],
    });
    let provenance = "The openings of 10,033 Wikipedia articles (CC BY-SA 4.0).";
    Ok(collection("summaries", "Wikipedia summaries", provenance, works))
}

fn farms(inputs: &StageInputs) -> Result<Vec<Product>> {
    let works = factbook::farming(inputs.package("factbook")?)?.into_iter().map(|farming| Work {
        title: farming.name,
        topic: farming.region,
        passages: vec![farming.text],
        items: farming.products,
    });
    Ok(collection(
        "farms",
        "Farm products",
        "Each territory's farm products, from the World Factbook.",
        works,
    ))
}

fn collection(
    id: &str,
    name: &str,
    provenance: &str,
    works: impl Iterator<Item = Work>,
) -> Vec<Product> {
    vec![Product::new(id, Kind::Data, name, provenance, pack(&Collection(works.collect())))]
}

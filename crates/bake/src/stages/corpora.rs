//! The three corpora, and the benchmarks that judge what is learned from them.

use anyhow::Result;
use formats::packed::pack;
use linalg::Random;
use runtime::Kind;
use text::{CorpusBuilder, Tokeniser};

use crate::sources::{benchmarks, factbook, plays, prose, reviews, summaries};
use crate::stage::{Product, Stage, StageInputs};

const SOURCES: &[&str] = &[
    "bake/src/sources",
    "bake/src/stages/corpora.rs",
    "text/src/corpus.rs",
    "text/src/tokens.rs",
    "text/src/vocabulary.rs",
];

pub const STAGES: &[Stage] = &[
    Stage {
        name: "general",
        needs: &["wikipedia"],
        wants: &["wordnet", "addresses", "plays", "factbook", "reviews"],
        after: &[],
        sources: SOURCES,
        make: general,
    },
    Stage {
        name: "shakespeare",
        needs: &["plays"],
        wants: &[],
        after: &[],
        sources: SOURCES,
        make: shakespeare,
    },
    Stage {
        name: "wikipedia",
        needs: &["wikipedia"],
        wants: &[],
        after: &[],
        sources: SOURCES,
        make: wikipedia,
    },
    Stage {
        name: "benchmarks",
        needs: &["benchmarks"],
        wants: &[],
        after: &[],
        sources: &["bake/src/sources/benchmarks.rs", "embed/src/evaluation"],
        make: word_benchmarks,
    },
];

const GENERAL: [(&str, &str); 6] = [
    ("wikipedia", "Wikipedia summaries"),
    ("wordnet", "WordNet's definitions"),
    ("addresses", "State of the Union addresses"),
    ("plays", "Shakespeare's plays"),
    ("factbook", "the World Factbook"),
    ("reviews", "the 20,000 training reviews"),
];

fn lines(inputs: &StageInputs, name: &str) -> Result<Vec<String>> {
    let package = inputs.package(name)?;
    Ok(match name {
        "wikipedia" => {
            summaries::read(package)?.into_iter().map(|summary| summary.extract).collect()
        }
        "wordnet" => prose::wordnet(package)?,
        "addresses" => prose::addresses(package)?,
        "plays" => plays::corpus_lines(package)?,
        "factbook" => factbook::prose(package)?,
        _ => {
            // Vectors from this corpus go on to classify the test reviews, so they must not see them.
            let [training, _test] = reviews::read(package)?;
            training.into_iter().map(|review| review.text).collect()
        }
    })
}

fn general(inputs: &StageInputs) -> Result<Vec<Product>> {
    let (mut all, mut parts) = (Vec::new(), Vec::new());
    for (package, description) in GENERAL.into_iter().filter(|(package, _)| inputs.has(package)) {
        all.extend(lines(inputs, package)?);
        parts.push(description);
    }
    all.sort_unstable();
    all.dedup();
    Random::new(1).shuffle(&mut all);
    Ok(corpus("general", "General", &format!("{}, shuffled", parts.join(", ")), all))
}

fn shakespeare(inputs: &StageInputs) -> Result<Vec<Product>> {
    Ok(corpus("shakespeare", "Shakespeare", "the speeches of 37 plays", lines(inputs, "plays")?))
}

fn wikipedia(inputs: &StageInputs) -> Result<Vec<Product>> {
    Ok(corpus(
        "wikipedia",
        "Wikipedia",
        "the summaries of 10,033 articles",
        lines(inputs, "wikipedia")?,
    ))
}

fn corpus(id: &str, name: &str, contents: &str, lines: Vec<String>) -> Vec<Product> {
    let mut builder = CorpusBuilder::default();
    lines.iter().for_each(|line| builder.push_tokens(Tokeniser::SHIPPED.words(line)));
    let corpus = builder.finish();
    let provenance =
        format!("{:.1} million words: {contents}.", corpus.tokens().len() as f32 / 1e6);
    eprintln!(
        "    {id}: {} tokens, {} words seen 5 times",
        corpus.tokens().len(),
        corpus.words_seen(5)
    );
    vec![Product::new(id, Kind::Corpus, name, &provenance, pack(&corpus))]
}

fn word_benchmarks(inputs: &StageInputs) -> Result<Vec<Product>> {
    let provenance = "WordSim-353 (Finkelstein et al.), SimLex-999 (Hill et al.) and the analogy questions of Mikolov et al.";
    let bytes = pack(&benchmarks::read(inputs.package("benchmarks")?)?);
    Ok(vec![Product::new("benchmarks", Kind::Data, "Word benchmarks", provenance, bytes)])
}

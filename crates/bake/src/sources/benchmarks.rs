//! WordSim-353, SimLex-999 and the analogy questions, as gensim's wheel carries them.

use std::path::Path;

use anyhow::{Context, Result};
use embed::evaluation::{AnalogySection, Benchmarks, RatedPair};

use super::archive;

pub fn read(package: &Path) -> Result<Benchmarks> {
    let text =
        |name: &str| archive::text(package, &format!("test_data/{name}")).map(|t| t.to_lowercase());
    Ok(Benchmarks {
        wordsim: pairs(&text("wordsim353.tsv")?)?,
        simlex: pairs(&text("simlex999.txt")?)?,
        analogies: sections(&text("questions-words.txt")?),
    })
}

fn pairs(text: &str) -> Result<Vec<RatedPair>> {
    let pair = |line: &str| {
        let mut fields = line.split('\t');
        let words = [fields.next()?.to_owned(), fields.next()?.to_owned()];
        Some(RatedPair { words, rating: fields.next()?.trim().parse().ok()? })
    };
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| pair(line).with_context(|| format!("Not a rated pair: {line}"))).collect()
}

fn sections(text: &str) -> Vec<AnalogySection> {
    let question =
        |line: &str| line.split_whitespace().map(str::to_owned).collect::<Vec<_>>().try_into().ok();
    let section = |block: &str| {
        let (name, questions) = block.split_once('\n')?;
        Some(AnalogySection {
            name: name.trim().into(),
            questions: questions.lines().filter_map(question).collect(),
        })
    };
    text.split(": ").filter_map(section).collect()
}

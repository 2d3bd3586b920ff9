//! Reads files as a lab would, and prints what a student would see:
//!
//! ```text
//! cargo run -p jobs --example read -- plane points.csv
//! ```

use std::error::Error;
use std::process::ExitCode;

use formats::input::Source;
use runtime::files::{self, FileKind, FileTask};

const KINDS: [(&str, FileKind); 12] = [
    ("plane", FileKind::Plane),
    ("points", FileKind::Points),
    ("images", FileKind::Images),
    ("network", FileKind::Network),
    ("labelled", FileKind::LabelledTexts),
    ("baskets", FileKind::Baskets),
    ("documents", FileKind::Documents),
    ("corpus", FileKind::Corpus),
    ("vectors", FileKind::Vectors),
    ("words", FileKind::WordList),
    ("selection", FileKind::Selection),
    ("classifier", FileKind::Classifier),
];

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let asked = arguments.next();
    let kind = KINDS.iter().find(|(name, _)| Some(*name) == asked.as_deref());
    let usage = || format!("Give a kind ({}), then files.", KINDS.map(|(name, _)| name).join(", "));
    let (kind, names): (_, Vec<_>) = (kind.ok_or_else(usage)?.1, arguments.collect());
    let contents = names.iter().map(std::fs::read).collect::<Result<Vec<_>, _>>()?;
    let sources: Vec<_> = contents.iter().map(|bytes| bytes as &dyn Source).collect();

    let task = FileTask::Read { kind, names, answers: Vec::new() };
    let outcome = files::run(task, &sources, &mut |_, _| {});
    let Some((_, summary)) = outcome.read else {
        eprintln!("{}", outcome.error.unwrap_or_default());
        return Ok(ExitCode::FAILURE);
    };
    outcome.reading.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    println!("{}", summary.counts);
    summary.preview.iter().for_each(|row| println!("{}", row.join("\t")));
    Ok(ExitCode::SUCCESS)
}

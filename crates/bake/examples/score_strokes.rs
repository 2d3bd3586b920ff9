//! Scores a network on drawings, prepared as the pad prepares them.
//!
//! ```text
//! cargo run -p bake --example score_strokes -- drawings.json [static/data/digits.bin]
//! ```
//!
//! The file is `[{"label": 7, "strokes": [[[x, y], …], …]}, …]`, in a unit box with y down.

use std::io::Read;
use std::{env, fs};

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use nn::Network;
use nn::digits::{Evaluation, Images, Point, Preparation, Sketch, classes_of, to_image};
use serde::Deserialize;

#[derive(Deserialize)]
struct Drawing {
    label: u8,
    strokes: Vec<Vec<Point>>,
}

fn main() -> Result<()> {
    let read = |path: String| fs::read(&path).with_context(|| format!("Cannot read {path}"));
    let path = env::args().nth(1).context("Give the path of a JSON file of drawings.")?;
    let drawings: Vec<Drawing> = serde_json::from_slice(&read(path)?)?;
    let zipped = read(env::args().nth(2).unwrap_or("static/data/digits.bin".into()))?;
    let mut packed = Vec::new();
    GzDecoder::new(zipped.as_slice()).read_to_end(&mut packed)?;
    let network: Network = formats::packed::unpack(&packed)?;
    classes_of(&network)?;

    let mut images = Images::default();
    for Drawing { label, strokes } in drawings {
        images.push(&to_image(&Sketch { strokes }.render(Preparation::FULL)), label);
    }
    let evaluation = Evaluation::of(&network, &images);
    println!(
        "{} of {} right: {:.1}%",
        evaluation.right(),
        images.len(),
        100.0 * evaluation.accuracy()
    );
    for (label, guesses) in evaluation.confusion().iter().enumerate() {
        let share = f64::from(guesses[label]) / f64::from(guesses.iter().sum::<u32>().max(1));
        println!("{label}: {:5.1}%  read as {guesses:3?}", 100.0 * share);
    }
    Ok(())
}

//! Drawings in a link.
//!
//! A coordinate is two base-64 characters, which count 4,095ths of the pad. A point is x, then y,
//! and a full stop separates strokes. An example is its label, a full stop, then its drawing.

use nn::digits::{Point, Sketch};
use runtime::link::VALUE_LIMIT;
use serde::{Deserialize, Serialize};

/// In one drawing. A digit takes about a hundred.
pub const MAX_POINTS: usize = 5000;
pub const MAX_EXAMPLES: usize = 60;

/// In characters. It is one drawing below the link's own limit, whose message gives no advice.
const LONGEST_EXAMPLES: usize = VALUE_LIMIT - 5 * MAX_POINTS - 10;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const STEPS: f32 = 4095.0;

/// A drawing, and what the student says it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub label: u8,
    pub sketch: Sketch,
}

/// The nearest point of the pad that a link can hold.
pub fn tidy(point: Point) -> Point {
    point.map(|at| f32::from(steps(at)) / STEPS)
}

fn steps(at: f32) -> u16 {
    (at.clamp(0.0, 1.0) * STEPS).round() as u16
}

pub(super) fn write_sketch(sketch: &Sketch) -> String {
    let stroke = |points: &Vec<Point>| -> String {
        let sixty_fourths =
            points.iter().flatten().flat_map(|&at| [steps(at) / 64, steps(at) % 64]);
        sixty_fourths.map(|digit| char::from(ALPHABET[usize::from(digit)])).collect()
    };
    sketch.strokes.iter().map(stroke).collect::<Vec<_>>().join(".")
}

pub(super) fn read_sketch(text: &str) -> Result<Sketch, String> {
    let value = |letter: u8| ALPHABET.iter().position(|&known| known == letter);
    let coordinate = |high, low| Some((value(high)? * 64 + value(low)?) as f32 / STEPS);
    let stroke = |text: &str| -> Option<Vec<Point>> {
        let (points @ [_, ..], []) = text.as_bytes().as_chunks::<4>() else { return None };
        points.iter().map(|&[a, b, c, d]| Some([coordinate(a, b)?, coordinate(c, d)?])).collect()
    };
    let strokes: Option<_> = text.split_terminator('.').map(stroke).collect();
    strokes
        .map(|strokes| Sketch { strokes })
        .filter(|sketch| sketch.points().count() <= MAX_POINTS)
        .ok_or_else(|| format!("a drawing from the pad, of at most {MAX_POINTS} points"))
}

pub(super) fn write_examples(examples: &[Example]) -> String {
    let write = |example: &Example| format!("{}.{}", example.label, write_sketch(&example.sketch));
    examples.iter().map(write).collect::<Vec<_>>().join(",")
}

pub fn fits_in_link(examples: &[Example]) -> bool {
    examples.len() <= MAX_EXAMPLES && write_examples(examples).len() <= LONGEST_EXAMPLES
}

pub(super) fn read_examples(text: &str) -> Result<Vec<Example>, String> {
    let read = |text: &str| {
        let (label, sketch) = text.split_once('.')?;
        let sketch = read_sketch(sketch).ok().filter(|sketch| !sketch.is_blank())?;
        Some(Example { label: label.parse().ok()?, sketch })
    };
    let examples: Option<Vec<_>> = text.split_terminator(',').map(read).collect();
    examples.filter(|examples| fits_in_link(examples)).ok_or_else(|| {
        format!(
            "at most {MAX_EXAMPLES} labelled drawings from the pad, and fewer if they are long, to fit in a link. \
             To go on, fine-tune on these, save the network as a file, load that, and remove the drawings"
        )
    })
}

#[cfg(test)]
mod tests {
    use linalg::Random;
    use nn::digits::Handwriting;

    use super::*;

    #[test]
    fn tidy_drawings_survive_a_link_exactly() {
        let (handwriting, mut random) = (Handwriting::default(), Random::new(1));
        let examples = Vec::from_iter((0..10).map(|label| {
            let mut sketch = handwriting.on_pad(label.into(), &mut random);
            sketch.strokes.iter_mut().flatten().for_each(|point| *point = tidy(*point));
            Example { label, sketch }
        }));
        assert_eq!(read_examples(&write_examples(&examples)), Ok(examples));
        assert_eq!(read_sketch("AA__"), Ok(Sketch { strokes: vec![vec![[0.0, 1.0]]] }));
    }

    #[test]
    fn broken_or_oversized_drawings_are_refused() {
        for text in ["AAA", "AAAA..AAAA", "AA!A", "AAé", &"AAAA".repeat(MAX_POINTS + 1)] {
            assert!(read_sketch(text).is_err(), "{text}");
        }
        for text in ["AAAA", "7.", "x.AAAA", &"1.AAAA,".repeat(MAX_EXAMPLES + 1)] {
            assert!(read_examples(text).is_err(), "{text}");
        }
    }
}

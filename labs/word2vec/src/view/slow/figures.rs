//! Both tables as points in the plane, with an arrow for each move of the next step.

use linalg::Matrix;
use text::WordId;
use ui::plots::{Axis, Dot, Figure, Ink, Mark, Point, Shape};

use crate::SlowSnapshot;

/// An arrow shorter than this share of the picture would be only its head.
const SHORTEST: f32 = 0.03;

pub fn vectors(now: &SlowSnapshot) -> Figure {
    let SlowSnapshot { tables, working, example, .. } = now;
    let all = tables.input.values().iter().chain(tables.output.values());
    // In half units, so that the axes do not change at every step.
    let reach = (2.0 * all.fold(1.0, |most, x| x.abs().max(most)) + 0.4).ceil() / 2.0;
    let place = |table: &Matrix, word: WordId| [0, 1].map(|axis| table[(word as usize, axis)]);
    let arrow_from = |from: Point, scale: f32, along: &[f32]| {
        let is_visible = (scale * along[0].hypot(along[1])).abs() > SHORTEST * reach;
        is_visible.then(|| Mark::arrow(from, [0, 1].map(|axis| from[axis] + scale * along[axis])))
    };
    let on_outputs = working.candidates.iter().filter_map(|candidate| {
        let arrow =
            arrow_from(place(&tables.output, candidate.word), -candidate.error(), &working.hidden)?;
        Some(match candidate.is_real {
            true => arrow.ink(Ink::Series(2)).named("Real word’s move"),
            false => arrow.ink(Ink::Series(4)).faint().named("Other words’ moves"),
        })
    });
    let on_inputs = example.inputs.iter().filter_map(|&word| {
        let arrow =
            arrow_from(place(&tables.input, word), -working.share, &working.hidden_gradient)?;
        Some(arrow.ink(Ink::Text).named("Input word’s move"))
    });

    let words = || 0..now.vocabulary.len() as WordId;
    let spell = |word: WordId| now.vocabulary.word(word);
    let inputs = |is_used: bool| {
        let chosen = words().filter(|word| example.inputs.contains(word) == is_used);
        Mark::dots(chosen.map(|word| Dot::labelled(place(&tables.input, word), spell(word))))
            .named("Input table")
    };
    let outputs = |is_used: bool| {
        let takes_part = |word: &WordId| {
            *word == example.real || example.sampled.iter().flatten().any(|w| w == word)
        };
        let dot = |word: WordId| {
            let (at, name) = (place(&tables.output, word), format!("{} (output)", spell(word)));
            if is_used { Dot::labelled(at, name) } else { Dot::from(at).note(name) }
        };
        let dots = Mark::dots(words().filter(|word| takes_part(word) == is_used).map(dot));
        dots.ink(Ink::Series(1)).shape(Shape::Square).named("Output table")
    };
    let hidden = Mark::paths([vec![[0.0; 2], [working.hidden[0], working.hidden[1]]]])
        .ink(Ink::Series(0))
        .named("h");
    let axis = |label| Axis::new(label).including(-reach).including(reach);
    Figure::new(
        "The vectors, and which way this step moves them",
        axis("Coordinate 1"),
        axis("Coordinate 2"),
    )
    .equal()
    .with_all([
        inputs(true).size(6.0),
        outputs(true).size(5.5),
        inputs(false),
        outputs(false).size(3.5).faint(),
        hidden,
    ])
    .with_all(on_outputs.chain(on_inputs))
}

pub fn losses(now: &SlowSnapshot) -> Figure {
    let curve = now.losses.entries().iter().map(|&(epoch, loss)| [epoch as f32, loss]);
    let epochs = Axis::new("Epoch").whole().range(0.0, now.task.epochs as f32);
    Figure::new("Loss", epochs, Axis::new("Mean loss").with_zero().including(1.0))
        .with(Mark::line(curve).ink(Ink::Accent).named("These sentences"))
}

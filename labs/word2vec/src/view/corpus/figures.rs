//! The map and the curves.

use ui::plots::{Axis, Dot, Figure, Ink, Mark};

use crate::{LearnSnapshot, Map, Watched};

pub fn map(map: &Map) -> Figure {
    let axis = |label| Axis::new(label).including(-1.05).including(1.05).without_ticks();
    let groups = || map.words.chunk_by(|a, b| a.group == b.group);
    let trails = |group: &[Watched]| {
        let paths = group.iter().map(|word| word.trail.clone());
        Mark::paths(paths).ink(Ink::class(group[0].group)).alpha(0.35).size(1.5)
    };
    let dots = |group: &[Watched]| {
        let dots =
            group.iter().filter_map(|word| Some(Dot::labelled(*word.trail.last()?, &word.word)));
        Mark::dots(dots).class(group[0].group).named(format!("{}…", group[0].word))
    };
    Figure::new(
        "A flat view of some word vectors",
        axis("First direction"),
        axis("Second direction"),
    )
    .equal()
    .with_all(groups().map(trails).chain(groups().map(dots)))
}

fn epoch_axis(epochs: u32) -> Axis {
    Axis::new("Epoch").whole().range(0.0, epochs as f32)
}

pub fn losses(now: &LearnSnapshot, epochs: u32) -> Figure {
    let curve = now.checkpoints.iter().filter_map(|at| Some([at.epoch, at.loss?]));
    Figure::new("Loss", epoch_axis(epochs), Axis::new("Mean loss").with_zero())
        .with(Mark::line(curve).ink(Ink::Accent).named("Training text"))
}

pub fn similarity(now: &LearnSnapshot, epochs: u32) -> Figure {
    let curve = |test: usize| {
        Mark::line(now.checkpoints.iter().filter_map(|at| Some([at.epoch, at.similarity[test]?])))
    };
    Figure::new(
        "Agreement with people’s ratings",
        epoch_axis(epochs),
        Axis::new("Agreement (1 is best)").with_zero().including(0.6),
    )
    .with(curve(0).named("WordSim"))
    .with(curve(1).ink(Ink::Series(1)).faint().named("SimLex"))
}

//! The lab's curves.

use nn::Score;
use ui::plots::{Axis, Figure, Ink, Mark};

use crate::{TrainSnapshot, TunePoint};

/// Of the run, and of softmax regression.
pub type Runs<'a> = [Option<&'a TrainSnapshot>; 2];

fn curves(runs: Runs, epochs: u32, title: &str, y: Axis, of: &dyn Fn(Score) -> f32) -> Figure {
    let [run, baseline] = runs;
    let line = |points: &[(f32, Score)]| {
        Mark::line(points.iter().map(|&(epoch, score)| [epoch, of(score)]))
    };
    let x = Axis::new("Epoch").whole().with_zero().including(epochs as f32);
    Figure::new(title, x, y)
        .with(line(run.map_or(&[], |run| &run.training)).training().size(1.5).named("Training"))
        .with(line(run.map_or(&[], |run| &run.test)).held_out().named("Test"))
        .with_all(
            baseline
                .map(|run| line(&run.test).ink(Ink::Muted).size(1.0).named("Softmax regression")),
        )
}

pub fn losses(runs: Runs, epochs: u32) -> Figure {
    let y = Axis::new("Mean loss").with_zero().including(2.3);
    curves(runs, epochs, "Loss", y, &|score| score.loss)
}

pub fn accuracies(runs: Runs, epochs: u32) -> Figure {
    // All the interest is near the top, so the first moments of a run may start below the axis.
    let ends = runs.into_iter().flatten().flat_map(|run| [run.training.last(), run.test.get(1)]);
    let lowest = ends.flatten().fold(0.8, |lowest, (_, score)| score.accuracy.min(lowest));
    let y = Axis::new("Read correctly").percent().range((lowest * 10.0).floor() / 10.0, 1.0);
    curves(runs, epochs, "Accuracy", y, &|score| score.accuracy)
}

pub fn tuning(points: &[TunePoint]) -> Figure {
    let line = |of: fn(&TunePoint) -> f64| {
        Mark::line(points.iter().map(|point| [point.step as f32, of(point) as f32]))
    };
    let x = Axis::new("Step").whole().with_zero().including(100.0);
    let y = Axis::new("Read correctly").percent().with_zero().including(1.0);
    Figure::new("What it learns, and what it forgets", x, y)
        .with(line(|point| point.examples).training().named("Your drawings"))
        .with(line(|point| point.test).held_out().named("Test images"))
}

//! The `perceptron` lab: the rule on a student's own points. A step is one pass over them.

pub(crate) mod messages;

use formats::points::{Labels, Points};
use linalg::Random;
use nn::Scaling;
use nn::perceptron::Unit;
use runtime::{Count, Entry, Flow, Inputs, Job, JobError, Progress};

use crate::{MAX_PASSES, PointsSnapshot, PointsTask};

pub const JOBS: &[Entry] = &[Entry::of::<PointsJob>()];

const MOST_DOTS: usize = 1500;
/// Around the points, in deviations.
const MARGIN: f32 = 0.25;

pub struct PointsJob {
    rate: f32,
    axes: [String; 2],
    classes: Vec<String>,
    class: usize,
    /// Far from the origin, the rule would need a very large bias, and very many passes to reach it.
    scalings: [Scaling; 2],
    /// Standardised, each with whether the unit should fire.
    points: Vec<([f32; 2], bool)>,
    unit: Unit,
    mistakes: Vec<u32>,
}

impl PointsJob {
    fn unscaled(&self, x: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.scalings[axis].undo(x[axis]))
    }
}

impl Job for PointsJob {
    type Task = PointsTask;

    fn new(task: PointsTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let Points { features, columns, label_column, labels } = inputs.next_packed()?;
        let axes = <[String; 2]>::try_from(columns)
            .map_err(|_| JobError("The unit has two inputs. Load the table in this lab.".into()))?;
        let classes = match labels {
            Labels::Classes(classes) if classes.names.len() > 1 => classes,
            _ => {
                return Err(JobError(format!(
                    "A perceptron separates classes, but “{label_column}” does not have two classes. \
                     Under “Preview and options”, choose another column as the label."
                )));
            }
        };
        let class = task.class.min(classes.names.len() - 1);
        let scalings = [0, 1].map(|axis| Scaling::of(&features.column(axis)));
        let point = |(x, &own): (&[f32], &u32)| {
            ([0, 1].map(|axis| scalings[axis].apply(x[axis])), own as usize == class)
        };
        let mut points: Vec<_> = features.each_row().zip(&classes.of_rows).map(point).collect();
        // A file sorted by class would end every pass on a run of one class.
        Random::new(1).shuffle(&mut points);
        let (rate, unit, mistakes) = (task.rate, Unit::new(0.0, 1.0, 0.0), Vec::new());
        Ok(Self { rate, axes, classes: classes.names, class, scalings, points, unit, mistakes })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let mut mistakes = 0;
        for &(x, target) in &self.points {
            if self.unit.fires(x) != target {
                self.unit = self.unit.corrected(x, if target { 1.0 } else { -1.0 }, self.rate);
                mistakes += 1;
            }
        }
        self.mistakes.push(mistakes);
        Ok(Flow::done_if(mistakes == 0 || self.mistakes.len() == MAX_PASSES))
    }

    fn snapshot(&mut self) -> PointsSnapshot {
        let along = |axis: usize| self.points.iter().map(move |(x, _)| x[axis]);
        let low = [0, 1].map(|axis| along(axis).fold(0.0, f32::min) - MARGIN);
        let high = [0, 1].map(|axis| along(axis).fold(0.0, f32::max) + MARGIN);
        let outline = [low, [high[0], low[1]], high, [low[0], high[1]]];
        let side = |fires| self.unit.cut(&outline, fires).into_iter().map(|x| self.unscaled(x));
        let dots = |fires| {
            let shown = self.points.iter().take(MOST_DOTS).filter(|point| point.1 == fires);
            shown.map(|&(x, _)| self.unscaled(x)).collect()
        };
        let [w1, w2] =
            [0, 1].map(|axis| self.unit.weights[axis] / self.scalings[axis].deviation as f32);
        let [mean1, mean2] = self.scalings.map(|scaling| scaling.mean as f32);
        let bias = self.unit.bias - w1 * mean1 - w2 * mean2;
        let right = self.points.iter().filter(|&&(x, target)| self.unit.fires(x) == target).count();
        PointsSnapshot {
            axes: self.axes.clone(),
            classes: self.classes.clone(),
            class: self.class,
            dots: [false, true].map(dots),
            corners: [low, high].map(|corner| self.unscaled(corner)),
            sides: [false, true].map(|fires| side(fires).collect()),
            parameters: [w1, w2, bias],
            count: self.points.len(),
            accuracy: right as f32 / self.points.len() as f32,
            mistakes: self.mistakes.clone(),
        }
    }

    fn progress(&self) -> Progress {
        Progress::counting("Pass", self.count())
    }

    fn count(&self) -> Count {
        Some([self.mistakes.len(), MAX_PASSES])
    }

    fn answer(&mut self, (): ()) {}
}

#[cfg(test)]
mod tests {
    use formats::classes::Classes;
    use linalg::Matrix;

    use super::*;

    fn run(of_rows: [u32; 4]) -> PointsSnapshot {
        let features = Matrix::new(4, 2, vec![900.0, 0.1, 900.0, 0.2, 950.0, 0.1, 950.0, 0.2]);
        let classes = Classes { names: vec!["a".into(), "b".into()], of_rows: of_rows.into() };
        let (columns, labels) = (vec!["x".into(), "y".into()], Labels::Classes(classes));
        let points = Points { features, columns, label_column: "label".into(), labels };
        let task = PointsTask { points: String::new(), class: 1, rate: 0.2 };
        runtime::finish::<PointsJob>(task, vec![formats::packed::pack(&points)]).unwrap().snapshot()
    }

    #[test]
    fn it_ends_on_a_line_in_the_tables_units_if_there_is_one() {
        let PointsSnapshot { dots, parameters: [w1, w2, b], mistakes, .. } = run([0, 0, 0, 1]);
        let sums = dots.map(|class| class.iter().map(|[x, y]| w1 * x + w2 * y + b).collect());
        let [off, on]: [Vec<f32>; 2] = sums;
        assert!(off.iter().all(|&sum| sum < 0.0) && on[0] > -1e-3, "{off:?} {on:?}");
        assert_eq!(mistakes.last(), Some(&0));
        assert_eq!(run([0, 1, 1, 0]).mistakes.len(), MAX_PASSES);
    }
}

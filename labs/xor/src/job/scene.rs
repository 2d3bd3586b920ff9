//! From a plan to its points: sampled or loaded, split, and then changed by hand.

use formats::points::{Labels, Points};
use linalg::Random;
use nn::plane::{DataSet, Encoder, Feature, Goal, Point};

use super::PlaneError;
use crate::{DataPlan, Scene};

pub const MOST_POINTS: usize = 100_000;
pub const MOST_CLASSES: usize = 12;
/// A plot of larger values would overflow.
pub const LARGEST_VALUE: f32 = 1e30;
/// Of fewer points than this, none can be spared for testing.
const FEWEST_TO_SPLIT: usize = 10;

/// The plan's scene, before anything is done by hand.
pub fn toy(data: DataSet, plan: &DataPlan, features: &[Feature]) -> Scene {
    let goal = data.goal(plan.classes);
    let random = &mut Random::stream(plan.sample, 0);
    let (training, test) = split(data.sample(plan.count, plan.classes, plan.noise, random), plan);
    let names = match goal {
        Goal::Class(classes) => (0..classes).map(|class| format!("Class {class}")).collect(),
        Goal::Number => vec!["y".into()],
    };
    Scene {
        training,
        test,
        bounds: data.bounds(plan.noise),
        encoder: Encoder::new(features, goal),
        axes: ["x₁".into(), "x₂".into()],
        names,
        range: [-1.0, 1.0],
    }
}

/// As [`toy`], for a student's file.
pub fn own(file: Points, plan: &DataPlan, features: &[Feature]) -> Result<Scene, PlaneError> {
    let (count, columns) = (file.features.rows(), file.features.columns());
    let axes = <[String; 2]>::try_from(file.columns).ok().filter(|_| columns == 2);
    let axes = axes.ok_or(PlaneError::Columns(columns))?;
    if count > MOST_POINTS {
        return Err(PlaneError::TooManyPoints(count));
    }
    let (goal, names, targets) = match file.labels {
        Labels::Numbers(targets) => (Goal::Number, vec![file.label_column], targets),
        Labels::Classes(classes) if (2..=MOST_CLASSES).contains(&classes.names.len()) => {
            let targets = classes.of_rows.iter().map(|&class| class as f32).collect();
            (Goal::Class(classes.names.len()), classes.names, targets)
        }
        Labels::Classes(classes) => return Err(PlaneError::Classes(classes.names.len())),
    };
    let mut values = file.features.values().iter().chain(&targets);
    if let Some(&value) = values.find(|x| x.abs() > LARGEST_VALUE) {
        return Err(PlaneError::TooLarge(value));
    }
    let rows = file.features.each_row().zip(&targets);
    let points = rows.map(|(row, &target)| Point { at: [row[0], row[1]], target }).collect();
    let (training, test) = split(points, plan);
    let mut encoder = Encoder::new(features, goal);
    if plan.standardise {
        encoder.standardise(&training);
    }
    let margin = if count < FEWEST_TO_SPLIT { 0.3 } else { 0.06 };
    let bounds = [0, 1].map(|axis| span(&file.features.column(axis), margin));
    Ok(Scene { training, test, bounds, encoder, axes, names, range: span(&targets, 0.0) })
}

/// Erases and adds. A point of a class that the scene lacks is passed over, as when the number of
/// classes is turned down.
pub fn by_hand(mut scene: Scene, plan: &DataPlan) -> Scene {
    let kept = |points: &[Point]| -> Vec<Point> {
        let is_erased = |point: &Point| plan.erased.iter().any(|&at| scene.is_near(at, point.at));
        points.iter().copied().filter(|point| !is_erased(point)).collect()
    };
    (scene.training, scene.test) = (kept(&scene.training), kept(&scene.test));
    scene.training.extend(plan.added.iter().filter(|point| match scene.encoder.goal {
        Goal::Class(classes) => (0..classes).any(|class| class as f32 == point.target),
        Goal::Number => true,
    }));
    scene
}

/// The training points, then the test points.
fn split(mut points: Vec<Point>, plan: &DataPlan) -> (Vec<Point>, Vec<Point>) {
    if points.len() < FEWEST_TO_SPLIT {
        return (points, Vec::new());
    }
    Random::stream(plan.sample, 3).shuffle(&mut points);
    let held_out = (plan.test * points.len() as f32).round() as usize;
    let test = points.split_off(points.len() - held_out);
    (points, test)
}

/// From the least to the greatest, with a margin as a share of that. It is never empty.
fn span(values: &[f32], margin: f32) -> [f32; 2] {
    let (low, high) =
        values.iter().fold((f32::MAX, f32::MIN), |(low, high), &x| (x.min(low), x.max(high)));
    let room = if high > low { margin * (high - low) } else { 1.0_f32.max(0.1 * high.abs()) };
    [low - room, high + room]
}

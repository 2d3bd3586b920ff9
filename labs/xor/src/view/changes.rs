//! What the lab's controls do to the task, where that is more than setting one field.

use nn::plane::{Feature, Point};
use nn::{Activation, Network};
use ui::store::state;

use crate::{Edit, PlaneTask, Scene, Source};

/// Each hidden layer's units and activation.
pub type Shape = Vec<(usize, Activation)>;

pub fn hidden_layers(network: &Network) -> Shape {
    let hidden = &network.layers[..network.layers.len() - 1];
    hidden.iter().map(|layer| (layer.units(), layer.activation)).collect()
}

/// Gives the network another shape. Saved weights and edits belong to the old one.
pub fn reshape(task: &mut PlaneTask, shape: &[(usize, Activation)]) {
    let model = &mut task.model;
    let layers: Vec<usize> = shape.iter().map(|&(units, _)| units).collect();
    if model.network.take().is_some() || layers != model.layers {
        task.edits.clear();
    }
    model.layers = layers;
    if !shape.is_empty() {
        model.activations = shape.iter().map(|&(_, activation)| activation).collect();
    }
    // The last activation serves every further layer, so a link need not repeat it.
    while matches!(model.activations[..], [.., before, last] if before == last) {
        model.activations.pop();
    }
}

/// The last feature cannot be turned off.
pub fn toggle_feature(task: &mut PlaneTask, feature: Feature) {
    let features = &mut task.model.features;
    if !features.contains(&feature) {
        features.push(feature);
        features.sort();
    } else if features.iter().any(|&other| other != feature) {
        features.retain(|&other| other != feature);
    }
    task.edits.clear();
}

/// The points that were added to a data set, and the places where its own were erased.
pub type Drawing = (Vec<Point>, Vec<[f32; 2]>);

/// Each data set has its own drawing. This puts the old one away, and brings the new one back.
pub fn choose_data(task: &mut PlaneTask, source: Source) {
    let data = &mut task.data;
    if data.source != source {
        let key = |source: &Source| format!("xor/drawing/{}", source.key());
        let drawing = (std::mem::take(&mut data.added), std::mem::take(&mut data.erased));
        // Leaving an untouched data set, as after a link, must not wipe an earlier drawing.
        if drawing != Drawing::default() {
            state::put(&key(&data.source), &drawing);
        }
        (data.added, data.erased) = state::get::<Drawing>(&key(&source)).unwrap_or_default();
        state::remove(&key(&source));
        data.source = source;
    }
}

/// An edit belongs to one run. Starting weights that were set by hand last a little longer: as long
/// as the seed and the data set.
pub fn drop_stale_edits(before: &PlaneTask, task: &mut PlaneTask, is_finished: bool) {
    let has_other_steps = !task.training.has_same_steps(&before.training);
    if (task.seed, &task.data.source) != (before.seed, &before.data.source) {
        task.edits.clear();
    } else if !task.has_same_start(before) || (is_finished && has_other_steps) {
        drop_edits_during_training(task);
    }
}

pub fn drop_edits_during_training(task: &mut PlaneTask) {
    task.edits.retain(|edit| edit.epoch == 0);
}

/// Edits at later epochs are dropped, since the run now goes another way.
pub fn edit(task: &mut PlaneTask, edit: Edit) {
    task.edits.retain(|old| old.epoch <= edit.epoch && !edit.replaces(old));
    task.edits.push(edit);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// Adds points with this target.
    Add(f32),
    Erase,
}

/// While it is dragged, a brush keeps clear of its own points.
pub fn paint(task: &mut PlaneTask, scene: &Scene, brush: Brush, at: [f32; 2], is_drag: bool) {
    let data = &mut task.data;
    let is_near = |point: &Point| scene.is_near(point.at, at);
    match brush {
        Brush::Add(_) if is_drag && data.added.iter().any(is_near) => {}
        Brush::Add(target) => data.added.push(Point { at, target }),
        Brush::Erase if data.added.iter().any(is_near) => data.added.retain(|p| !is_near(p)),
        Brush::Erase if scene.training.iter().chain(&scene.test).any(is_near) => {
            data.erased.push(at);
        }
        Brush::Erase => {}
    }
}

/// Rounds to about a thousandth of the plot, which keeps a link short.
pub fn rounded(value: f32, [low, high]: [f32; 2]) -> f32 {
    let unit = 10_f64.powf(f64::from(high - low).log10().round() - 3.0);
    ((f64::from(value) / unit).round() * unit) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::XorSettings;

    #[test]
    fn edits_outlive_a_new_activation_but_not_a_new_layer() {
        let mut task = XorSettings::default().task;
        edit(&mut task, Edit { epoch: 9, layer: 0, unit: 0, from: None, value: 1.0 });
        edit(&mut task, Edit { epoch: 5, layer: 0, unit: 1, from: None, value: 1.0 });
        edit(&mut task, Edit { epoch: 5, layer: 0, unit: 1, from: None, value: 2.0 });
        reshape(&mut task, &[(4, Activation::Step)]);
        assert_eq!(task.edits.iter().map(|edit| edit.value).collect::<Vec<_>>(), [2.0]);
        reshape(&mut task, &[(4, Activation::Step), (2, Activation::Step)]);
        assert_eq!((task.edits, task.model.activations), (vec![], vec![Activation::Step]));
    }

    #[test]
    fn a_new_run_does_not_repeat_the_old_runs_edits() {
        let epochs_left = |change: &str| {
            // The one case about batches is of a finished run.
            let [before, mut after] = ["", change].map(|change| {
                let query = format!("edits=0,1,1,1,2_1000,2,1,0,8&{change}");
                runtime::link::read::<XorSettings>(&query).0.task
            });
            drop_stale_edits(&before, &mut after, change.contains("batch"));
            after.edits.iter().map(|edit| edit.epoch).collect::<Vec<_>>()
        };
        assert!(epochs_left("data=circles").is_empty() && epochs_left("seed=2").is_empty());
        assert_eq!([epochs_left("activation=relu"), epochs_left("optimiser=adam")], [[0], [0]]);
        assert_eq!(epochs_left("rate=1&add=0.5,0.5,1"), [0, 1000]);
        assert_eq!(epochs_left("batch=2"), [0]);
    }

    #[test]
    fn places_are_rounded_to_suit_the_plot() {
        assert_eq!(rounded(0.123_456, [-1.5, 1.5]), 0.123);
        assert_eq!(rounded(54_321.0, [0.0, 90_000.0]), 54_300.0);
    }
}

//! What the lab's controls do to the task, where that is more than setting one field.

use nn::plane::{Feature, Point};
use nn::{Activation, Network};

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

pub fn choose_data(task: &mut PlaneTask, source: Source) {
    if task.data.source != source {
        task.data.source = source;
        task.data.added.clear();
        task.data.erased.clear();
    }
}

/// Edits at later epochs belong to a future that this one replaces.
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
    fn places_are_rounded_to_suit_the_plot() {
        assert_eq!(rounded(0.123_456, [-1.5, 1.5]), 0.123);
        assert_eq!(rounded(54_321.0, [0.0, 90_000.0]), 54_300.0);
    }
}

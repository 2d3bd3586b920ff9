//! The plane as each layer sees it.
//!
//! A layer with `k` units moves each point to a place `z` in `k` dimensions. The output then draws
//! a flat boundary, `w·z + b = 0`, in the last of these spaces. With `k > 2` the picture is a
//! projection. If one of its directions is `w`, that boundary is still exactly a line in it.

use linalg::{Matrix, Pca, vector};
use serde::{Deserialize, Serialize};

use super::{Bounds, Encoder, Feature};
use crate::{Layer, Network, Output, Pass};

/// Lines of the mesh in each direction.
const MESH_LINES: usize = 13;
/// Places along each line of the mesh.
pub const MESH_SAMPLES: usize = 49;

/// What the two axes of a picture are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum View {
    /// The points' own coordinates.
    Plane,
    /// The outputs of the layer's one or two units.
    Units(usize),
    /// The two directions in which the points vary most.
    Principal,
    /// The output's weights `w`, and the direction across them in which the points vary most.
    AlongOutput,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Space {
    /// 0 for the inputs, then the hidden layers.
    pub layer: usize,
    pub view: View,
    pub points: Vec<[f32; 2]>,
    /// Line after line, each of [`MESH_SAMPLES`] places.
    pub mesh: Vec<[f32; 2]>,
    /// `[u, v, b]`, where the output's boundary is `u x + v y + b = 0`.
    pub boundary: Option<[f32; 3]>,
}

/// The plane; the inputs, if they are something else or feed the output; and each hidden layer.
/// It stops at a layer whose outputs have overflowed.
pub fn spaces(
    network: &Network,
    encoder: &Encoder,
    bounds: Bounds,
    points: &[[f32; 2]],
) -> Vec<Space> {
    let mesh = mesh(bounds);
    let [point_outputs, mesh_outputs] = [points, &mesh].map(|places| {
        let (inputs, mut pass) = (encoder.inputs(places), Pass::default());
        pass.forward(network, &inputs);
        pass.outputs.insert(0, inputs);
        pass.outputs
    });
    let last = network.layers.len() - 1;
    let first = usize::from(encoder.features == Feature::PLAIN && last > 0);
    let is_sound = |&layer: &usize| point_outputs[layer].values().iter().all(|z| z.abs() < 1e15);
    let layers = (first..=last).take_while(is_sound).map(|layer| {
        let output = Some(&network.layers[last]).filter(|o| layer == last && o.units() == 1);
        let (view, directions) = directions(&point_outputs[layer], output);
        let along = |z: &[f32]| [0, 1].map(|axis| vector::dot(z, directions.row(axis)));
        let boundary = output.filter(|_| network.output == Output::Sigmoid).map(|output| {
            let [u, v] = along(output.weights.values());
            [u, v, output.biases[0]]
        });
        let project = |outputs: &Matrix| outputs.each_row().map(along).collect();
        let (points, mesh) = (project(&point_outputs[layer]), project(&mesh_outputs[layer]));
        Space { layer, view, points, mesh, boundary }
    });
    let plane =
        Space { layer: 0, view: View::Plane, points: points.to_vec(), mesh, boundary: None };
    [plane].into_iter().chain(layers).collect()
}

fn mesh(bounds: Bounds) -> Vec<[f32; 2]> {
    let at = |axis: usize, step: usize, steps: usize| {
        let [low, high] = bounds[axis];
        low + (high - low) * step as f32 / (steps - 1) as f32
    };
    let mut places = Vec::new();
    for line in 0..MESH_LINES {
        let samples = 0..MESH_SAMPLES;
        places.extend(samples.clone().map(|s| [at(0, line, MESH_LINES), at(1, s, MESH_SAMPLES)]));
        places.extend(samples.map(|s| [at(0, s, MESH_SAMPLES), at(1, line, MESH_LINES)]));
    }
    places
}

/// Two perpendicular directions, one a row.
fn directions(points: &Matrix, output: Option<&Layer>) -> (View, Matrix) {
    let units = points.columns();
    if units <= 2 || points.rows() == 0 {
        let identity = Matrix::from_fn(2, units, |axis, unit| f32::from(axis == unit));
        return (View::Units(units), identity);
    }
    let Some(output) = output else { return (View::Principal, principal(points, 2)) };
    let mut w = output.weights.values().to_vec();
    vector::normalise(&mut w);
    let mut across = points.clone();
    across.each_row_mut().for_each(|z| vector::add_scaled(z, -vector::dot(z, &w), &w));
    (View::AlongOutput, Matrix::from_rows([&w, principal(&across, 1).row(0)]))
}

/// A component's sign is arbitrary. Fixing it keeps the picture from flipping as training goes on.
fn principal(points: &Matrix, count: usize) -> Matrix {
    let mut components = Pca::fit(points, count).components;
    for component in components.each_row_mut() {
        vector::scale(component, component.iter().sum::<f32>().signum());
    }
    components
}

//! Looking around a set of word vectors: neighbours and sums in the full space, and maps of it.

mod barnes_hut;
mod distortion;
mod expression;
mod graph;
mod groups;
mod index;
mod layout;
mod obscenities;
mod plane;
mod space;
mod tsne;
mod umap;

pub use distortion::{Distortion, Kept};
pub use expression::{Expression, ReadError, Term, last_word_start};
pub use groups::k_means;
pub use index::NeighbourIndex;
pub use layout::{Layout, Method, project};
pub use obscenities::Obscenities;
pub use plane::{Plane, encloses};
pub use space::{Metric, Space, offset_agreement};

/// A place on a map.
pub type Point = [f32; 2];

fn squared_gap(a: Point, b: Point) -> f32 {
    (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])
}

/// A file's numbers may be so large or so small that an `f32` cannot hold their squares. This gives
/// the points at a size where it can, and the number that they were divided by.
fn at_safe_size(points: &linalg::Matrix) -> (linalg::Matrix, f32) {
    let largest = points.values().iter().fold(0.0, |most, x| x.abs().max(most));
    let divisor = if largest == 0.0 || (1e-4..1e4).contains(&largest) { 1.0 } else { largest };
    let mut points = points.clone();
    points.values_mut().iter_mut().for_each(|x| *x /= divisor);
    (points, divisor)
}

/// Unit vectors scattered around `clusters` random centres. Row `i` is of cluster `i % clusters`.
#[cfg(test)]
fn clustered(count: usize, dimensions: usize, clusters: usize, noise: f32) -> linalg::Matrix {
    let mut random = linalg::Random::new(3);
    let centres = linalg::Matrix::from_fn(clusters, dimensions, |_, _| random.normal());
    let mut points = linalg::Matrix::from_fn(count, dimensions, |row, column| {
        centres[(row % clusters, column)] + noise * random.normal()
    });
    points.each_row_mut().for_each(linalg::vector::normalise);
    points
}

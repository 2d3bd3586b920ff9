//! t-SNE (van der Maaten and Hinton): move points on a map until they choose the same neighbours
//! there as in the full space.
//!
//! In the full space, `p(j|i) ∝ exp(−βᵢ ‖xᵢ − xⱼ‖²)`, with `βᵢ` set so that point `i` has in effect
//! `perplexity` neighbours, and `pᵢⱼ = (p(j|i) + p(i|j)) / 2n`. On the map, `qᵢⱼ = wᵢⱼ / Z`, with
//! `wᵢⱼ = 1 / (1 + ‖yᵢ − yⱼ‖²)`. Gradient descent lowers `KL(p ‖ q)`, whose gradient is
//!
//! `4 Σⱼ (pᵢⱼ − qᵢⱼ) wᵢⱼ (yᵢ − yⱼ)`: neighbours pull, and all points push.

use linalg::{math, vector};

use super::barnes_hut::Tree;
use super::graph::{self, Edge, Neighbour};
use super::{Point, squared_gap};

/// For the first fifth of the run the pull is this much stronger, so that clusters form first.
const EXAGGERATION: f32 = 4.0;
const MOMENTUM: f32 = 0.8;
const LONGEST_STEP: f32 = 5.0;

pub struct Tsne {
    /// `pᵢⱼ`
    edges: Vec<Edge>,
    tree: Tree,
    gradient: Vec<Point>,
    velocities: Vec<Point>,
    /// Each coordinate's own share of the learning rate, which grows while it keeps its direction.
    gains: Vec<Point>,
}

impl Tsne {
    /// The spread of the first map.
    pub const START: f32 = 0.01;

    /// Beyond three times the perplexity, `p(j|i)` is taken as 0.
    pub fn neighbours_needed(perplexity: f32) -> usize {
        (3.0 * perplexity).ceil() as usize
    }

    pub fn new(graph: &[Vec<Neighbour>], perplexity: f32) -> Self {
        let count = graph.len();
        let perplexity = perplexity.min((count as f32 - 1.0) / 3.0).max(1.0);
        let mut edges = graph::undirected(graph, |near| choices(near, perplexity), |a, b| a + b);
        edges.iter_mut().for_each(|edge| edge.weight /= 2.0 * count as f32);
        let all = |value| vec![[value; 2]; count];
        Self {
            edges,
            tree: Tree::default(),
            gradient: all(0.0),
            velocities: all(0.0),
            gains: all(1.0),
        }
    }

    /// One step of gradient descent, at `progress` from 0 to 1 through the run.
    pub fn step(&mut self, map: &mut [Point], progress: f32) {
        let exaggeration = if progress < 0.2 { EXAGGERATION } else { 1.0 };
        self.find_gradient(map, exaggeration);
        // The gradient shrinks as 1/n, and a stronger pull needs shorter steps.
        let rate = map.len() as f32 / (4.0 * exaggeration);
        let moving =
            self.velocities.as_flattened_mut().iter_mut().zip(self.gains.as_flattened_mut());
        let sloping = map.as_flattened_mut().iter_mut().zip(self.gradient.as_flattened());
        for ((y, slope), (velocity, gain)) in sloping.zip(moving) {
            *gain = if slope * *velocity < 0.0 { *gain + 0.2 } else { (*gain * 0.8).max(0.01) };
            *velocity =
                (MOMENTUM * *velocity - rate * *gain * slope).clamp(-LONGEST_STEP, LONGEST_STEP);
            *y += *velocity;
        }
    }

    fn find_gradient(&mut self, map: &[Point], exaggeration: f32) {
        // The push, `−4 Σⱼ wᵢⱼ² (yᵢ − yⱼ) / Z`, is over all pairs, so a tree lumps far points together.
        let z = self.tree.repel(map, &mut self.gradient).max(1e-12);
        vector::scale(self.gradient.as_flattened_mut(), -4.0 / z);
        // The pull, `4 Σⱼ pᵢⱼ wᵢⱼ (yᵢ − yⱼ)`, is over neighbours alone, and moves both ends of an edge.
        for edges in self.edges.chunk_by(|a, b| a.ends[0] == b.ends[0]) {
            let (i, mut total) = (edges[0].ends[0] as usize, [0.0; 2]);
            for &Edge { ends: [_, j], weight: p } in edges {
                let (from, to) = (map[i], map[j as usize]);
                let pull = 4.0 * exaggeration * p / (1.0 + squared_gap(from, to));
                for axis in 0..2 {
                    total[axis] += pull * (from[axis] - to[axis]);
                    self.gradient[j as usize][axis] -= pull * (from[axis] - to[axis]);
                }
            }
            vector::add_scaled(&mut self.gradient[i], 1.0, &total);
        }
    }
}

/// `p(j|i)`, whose entropy is `ln perplexity`.
fn choices(neighbours: &[Neighbour], perplexity: f32) -> Vec<f32> {
    let gap = |near: &Neighbour| near.squared_distance - neighbours[0].squared_distance;
    let gaps: Vec<f32> = neighbours.iter().map(gap).collect();
    let entropy = |weights: &[f32], beta: f32| {
        let total: f32 = weights.iter().sum();
        math::ln(total) + beta * vector::dot(weights, &gaps) / total
    };
    let mut weights = graph::calibrate(&gaps, math::ln(perplexity), entropy);
    let total: f32 = weights.iter().sum();
    vector::scale(&mut weights, 1.0 / total);
    weights
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explore::clustered;
    use crate::explore::graph::NeighbourSearch;

    fn graph(count: u32, k: usize) -> Vec<Vec<Neighbour>> {
        let points = clustered(count as usize, 8, 3, 1.0);
        NeighbourSearch::new(&points, k).neighbours_of(&Vec::from_iter(0..count))
    }

    #[test]
    fn every_point_has_the_perplexity_asked_for() {
        for neighbours in graph(100, 30) {
            let entropy: f32 = choices(&neighbours, 10.0).iter().map(|p| -p * p.ln()).sum();
            assert!((entropy.exp() - 10.0).abs() < 0.01);
        }
    }

    #[test]
    fn the_gradient_matches_finite_differences_of_the_divergence() {
        let (mut tsne, mut random) = (Tsne::new(&graph(12, 9), 3.0), linalg::Random::new(1));
        let map: Vec<Point> = (0..12).map(|_| [random.normal(), random.normal()]).collect();
        tsne.find_gradient(&map, 1.0);
        let divergence = |map: &[Point]| {
            let w = |i: u32, j: u32| {
                1.0 / (1.0 + f64::from(squared_gap(map[i as usize], map[j as usize])))
            };
            let z: f64 = (0..12).flat_map(|i| (0..i).map(move |j| 2.0 * w(i, j))).sum();
            let term = |&Edge { ends: [i, j], weight }: &Edge| {
                2.0 * f64::from(weight) * (f64::from(weight) * z / w(i, j)).ln()
            };
            tsne.edges.iter().map(term).sum::<f64>()
        };
        for (coordinate, &slope) in tsne.gradient.as_flattened().iter().enumerate() {
            let nudged = |by: f32| {
                let mut map = map.clone();
                map.as_flattened_mut()[coordinate] += by;
                divergence(&map)
            };
            assert!(((nudged(0.005) - nudged(-0.005)) / 0.01 - f64::from(slope)).abs() < 1e-4);
        }
    }
}

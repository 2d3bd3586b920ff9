//! A map that is worked out step by step: start from PCA, find the neighbours, then move the points.

use linalg::{Flow, Matrix, Random, vector};

use super::graph::{Neighbour, NeighbourSearch};
use super::tsne::Tsne;
use super::umap::Umap;
use super::{Plane, Point, squared_gap};

/// Points whose neighbours are found in one step.
const SEARCHED_AT_ONCE: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Tsne { perplexity: f32 },
    Umap { neighbours: usize },
}

enum Phase {
    Searching(NeighbourSearch, Vec<Vec<Neighbour>>),
    Tsne(Tsne),
    Umap(Umap),
}

pub struct Layout {
    method: Method,
    phase: Phase,
    map: Vec<Point>,
    iteration: u32,
    iterations: u32,
    random: Random,
}

/// Maps the rows of `points` in one go. Distances between them are Euclidean.
pub fn project(points: &Matrix, method: Method, iterations: u32, seed: u32) -> Vec<Point> {
    let mut layout = Layout::new(points, method, iterations, seed);
    while layout.step() == Flow::Continue {}
    layout.map()
}

impl Layout {
    pub fn new(points: &Matrix, method: Method, iterations: u32, seed: u32) -> Self {
        let (k, spread) = match method {
            Method::Tsne { perplexity } => (Tsne::neighbours_needed(perplexity), Tsne::START),
            Method::Umap { neighbours } => (Umap::neighbours_needed(neighbours), Umap::START),
        };
        let mut map = standardised(&Plane::principal(points).place_all(points));
        // A little noise separates points that PCA puts in the same place.
        let mut random = Random::stream(seed, 0);
        map.as_flattened_mut().iter_mut().for_each(|y| *y = spread * (*y + 0.01 * random.normal()));
        let phase = Phase::Searching(NeighbourSearch::new(points, k), Vec::new());
        Self { method, phase, map, iteration: 0, iterations, random }
    }

    /// Does a few milliseconds' work.
    pub fn step(&mut self) -> Flow {
        let progress = self.iteration as f32 / self.iterations.max(1) as f32;
        match &mut self.phase {
            Phase::Searching(search, graph) => {
                let next = graph.len()..self.map.len().min(graph.len() + SEARCHED_AT_ONCE);
                graph.extend(search.neighbours_of(&Vec::from_iter(next.map(|point| point as u32))));
                if graph.len() == self.map.len() {
                    self.phase = match self.method {
                        Method::Tsne { perplexity } => Phase::Tsne(Tsne::new(graph, perplexity)),
                        Method::Umap { .. } => Phase::Umap(Umap::new(graph, self.random.clone())),
                    };
                }
                return Flow::Continue;
            }
            Phase::Tsne(tsne) => tsne.step(&mut self.map, progress),
            Phase::Umap(umap) => umap.step(&mut self.map, progress),
        }
        self.iteration += 1;
        Flow::done_if(self.iteration >= self.iterations)
    }

    /// The points as they stand, around the origin and about 1 from it: the scale means nothing.
    pub fn map(&self) -> Vec<Point> {
        standardised(&self.map)
    }

    /// While neighbours are being found, the share of the points that have theirs.
    pub fn searched(&self) -> Option<f32> {
        let Phase::Searching(_, graph) = &self.phase else { return None };
        Some(graph.len() as f32 / self.map.len().max(1) as f32)
    }

    pub fn iteration(&self) -> u32 {
        self.iteration
    }
}

fn standardised(map: &[Point]) -> Vec<Point> {
    let count = map.len().max(1) as f32;
    let mean = [0, 1].map(|axis| map.iter().map(|at| at[axis]).sum::<f32>() / count);
    let spread = (map.iter().map(|&at| squared_gap(at, mean)).sum::<f32>() / count).sqrt();
    let mut centred: Vec<Point> = map.iter().map(|at| [at[0] - mean[0], at[1] - mean[1]]).collect();
    vector::scale(centred.as_flattened_mut(), 1.0 / spread.max(1e-20));
    centred
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explore::{Distortion, clustered};

    const METHODS: [Method; 2] =
        [Method::Tsne { perplexity: 30.0 }, Method::Umap { neighbours: 15 }];

    #[test]
    fn clusters_come_apart_and_more_neighbours_survive_than_under_pca() {
        let points = clustered(600, 50, 12, 1.0);
        let distortion = Distortion::new(&points);
        let flat = distortion.of(&Plane::principal(&points).place_all(&points)).share;
        for method in METHODS {
            let map = project(&points, method, 300, 1);
            let gap = |i: usize, j: usize| squared_gap(map[i], map[j]);
            let nearest =
                |i| (0..600).filter(|&j| j != i).min_by(|&a, &b| gap(i, a).total_cmp(&gap(i, b)));
            assert!((0..600).filter(|&i| nearest(i).unwrap() % 12 == i % 12).count() > 590);
            assert!(distortion.of(&map).share > 1.5 * flat, "{method:?}");
            assert_eq!(map, project(&points, method, 300, 1));
        }
    }

    #[test]
    fn few_equal_or_zero_points_get_a_finite_map() {
        let inputs = [1, 2, 4].map(|count| clustered(count, 3, 2, 1.0));
        for points in inputs.iter().chain(&[Matrix::zeros(40, 5), clustered(30, 1, 2, 0.0)]) {
            for method in METHODS {
                let map = project(points, method, 500, 1);
                assert_eq!(map.len(), points.rows());
                assert!(map.as_flattened().iter().all(|y| y.is_finite()), "{method:?}");
            }
        }
    }
}

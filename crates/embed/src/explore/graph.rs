//! Each point's exact `k` nearest others, a batch of points at a time.
//!
//! `‖x − y‖² = ‖x‖² + ‖y‖² − 2 x·y`, so a batch's distances come from one matrix product.

use linalg::{Matrix, Multiplier, vector};

const BATCH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbour {
    pub point: u32,
    pub squared_distance: f32,
}

/// A link between two points, the lower first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub ends: [u32; 2],
    pub weight: f32,
}

pub struct NeighbourSearch {
    /// Centred, so that the subtraction loses few digits.
    points: Matrix,
    squared_lengths: Vec<f32>,
    k: usize,
    multiplier: Multiplier,
    products: Matrix,
}

impl NeighbourSearch {
    /// With too few points, `k` is all the others.
    pub fn new(points: &Matrix, k: usize) -> Self {
        let (mean, mut points) = (points.mean_row(), points.clone());
        points.each_row_mut().for_each(|row| vector::add_scaled(row, -1.0, &mean));
        Self {
            squared_lengths: points.each_row().map(|row| vector::dot(row, row)).collect(),
            k: k.min(points.rows().saturating_sub(1)),
            points,
            multiplier: Multiplier::default(),
            products: Matrix::default(),
        }
    }

    /// The neighbours of each of these points, nearest first.
    pub fn neighbours_of(&mut self, points: &[u32]) -> Vec<Vec<Neighbour>> {
        points.chunks(BATCH).flat_map(|batch| self.search(batch)).collect()
    }

    fn search(&mut self, batch: &[u32]) -> Vec<Vec<Neighbour>> {
        let mut queries = Matrix::default();
        queries.gather(&self.points, batch);
        self.multiplier.product_transposed(&self.points, &queries, &mut self.products);
        let mut lists = vec![Shortlist::new(self.k); batch.len()];
        for (point, (products, length)) in
            (0..).zip(self.products.each_row().zip(&self.squared_lengths))
        {
            for ((list, product), &query) in lists.iter_mut().zip(products).zip(batch) {
                // The query's own length is the same for every point, and is added at the end.
                if length - 2.0 * product < list.limit && point != query {
                    list.offer(point, length - 2.0 * product);
                }
            }
        }
        let finish = |(list, &query): (Shortlist, &u32)| {
            let mut nearest = list.nearest();
            for Neighbour { squared_distance, .. } in &mut nearest {
                *squared_distance =
                    (*squared_distance + self.squared_lengths[query as usize]).max(0.0);
            }
            nearest
        };
        lists.into_iter().zip(batch).map(finish).collect()
    }
}

/// The `k` nearest of what it is offered. It gathers twice that many, then drops the worse half.
#[derive(Clone)]
pub struct Shortlist {
    k: usize,
    kept: Vec<Neighbour>,
    /// Nothing this far away can be among them.
    limit: f32,
}

impl Shortlist {
    pub fn new(k: usize) -> Self {
        Self { k, kept: Vec::new(), limit: f32::INFINITY }
    }

    pub fn offer(&mut self, point: u32, squared_distance: f32) {
        if squared_distance < self.limit {
            self.keep(Neighbour { point, squared_distance });
        }
    }

    /// Few offers come here. Kept apart, it leaves `offer` small enough to join its caller's loop.
    #[inline(never)]
    fn keep(&mut self, neighbour: Neighbour) {
        self.kept.push(neighbour);
        if self.kept.len() > 2 * self.k {
            self.limit = self.kept.select_nth_unstable_by(self.k, by_distance).1.squared_distance;
            self.kept.truncate(self.k);
        }
    }

    pub fn nearest(mut self) -> Vec<Neighbour> {
        self.kept.sort_unstable_by(by_distance);
        self.kept.truncate(self.k);
        self.kept
    }
}

fn by_distance(a: &Neighbour, b: &Neighbour) -> std::cmp::Ordering {
    a.squared_distance.total_cmp(&b.squared_distance).then(a.point.cmp(&b.point))
}

/// One edge for each pair of neighbours. `weigh` gives a point's weights for its neighbours, and
/// `join` combines the two weights of points that chose each other.
pub fn undirected(
    graph: &[Vec<Neighbour>],
    weigh: impl Fn(&[Neighbour]) -> Vec<f32>,
    join: fn(f32, f32) -> f32,
) -> Vec<Edge> {
    let mut edges = Vec::new();
    for (from, neighbours) in (0..).zip(graph) {
        for (&Neighbour { point: to, .. }, weight) in neighbours.iter().zip(weigh(neighbours)) {
            edges.push(Edge { ends: [to.min(from), to.max(from)], weight });
        }
    }
    edges.sort_by_key(|edge| (u64::from(edge.ends[0]) << 32) | u64::from(edge.ends[1]));
    edges.dedup_by(|later, earlier| {
        let same = later.ends == earlier.ends;
        if same {
            earlier.weight = join(earlier.weight, later.weight);
        }
        same
    });
    edges
}

/// The weights `exp(−β·gap)`, with the `β` at which `spread` of them falls to `wanted`.
pub fn calibrate(gaps: &[f32], wanted: f32, spread: impl Fn(&[f32], f32) -> f32) -> Vec<f32> {
    let widest = gaps.iter().copied().fold(1e-20, f32::max);
    let mut weights = vec![0.0; gaps.len()];
    // Bisection of ln β, in the scale of the gaps.
    let (mut low, mut high) = (-6.0, 14.0);
    for _ in 0..18 {
        let middle = (low + high) / 2.0;
        let beta = linalg::math::exp(middle) / widest;
        for (weight, gap) in weights.iter_mut().zip(gaps) {
            *weight = linalg::math::exp((-beta * gap).max(-30.0));
        }
        *(if spread(&weights, beta) > wanted { &mut low } else { &mut high }) = middle;
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explore::clustered;

    #[test]
    fn the_search_agrees_with_sorting_every_distance() {
        let points = clustered(77, 9, 4, 1.0);
        let found = NeighbourSearch::new(&points, 5).neighbours_of(&Vec::from_iter(0..77));
        for (i, found) in found.iter().enumerate() {
            let distance = |j: usize| vector::squared_distance(points.row(i), points.row(j));
            let mut others: Vec<usize> = (0..77).filter(|&j| j != i).collect();
            others.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
            assert_eq!(Vec::from_iter(found.iter().map(|n| n.point as usize)), others[..5]);
            assert!((found[4].squared_distance - distance(others[4])).abs() < 1e-5);
        }
    }
}

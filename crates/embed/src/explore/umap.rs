//! UMAP (McInnes, Healy and Melville): link each point to its neighbours, then let the links pull
//! while random pairs push, much as skip-gram does with negative sampling.
//!
//! A link's weight is `exp(−βᵢ (dᵢⱼ − dᵢ,nearest))`, with `βᵢ` set so that a point's weights sum to
//! `log₂ k`. Two directions join as `u + v − uv`. On the map, points at a distance `d` are linked with
//! probability `q = 1 / (1 + a d²ᵇ)`. A link, drawn as often as its weight says, climbs `ln q`; a
//! random pair climbs `ln(1 − q)`.

use linalg::{Random, math};

use super::graph::{self, Neighbour};
use super::{Point, squared_gap};

/// The usual curve, fitted to a minimum distance of 0.1.
const A: f32 = 1.577;
const B: f32 = 0.895;
const NEGATIVES: usize = 5;
const LONGEST_STEP: f32 = 4.0;

struct Link {
    ends: [u32; 2],
    weight: f32,
    /// Grows by the weight each epoch. The link is drawn when it reaches 1.
    credit: f32,
}

pub struct Umap {
    links: Vec<Link>,
    /// The links of this epoch.
    drawn: Vec<[u32; 2]>,
    pull: Curve,
    push: Curve,
    random: Random,
}

impl Umap {
    /// The spread of the first map.
    pub const START: f32 = 4.0;

    /// By convention a point counts as one of its own neighbours.
    pub fn neighbours_needed(neighbours: usize) -> usize {
        neighbours.max(2) - 1
    }

    pub fn new(graph: &[Vec<Neighbour>], mut random: Random) -> Self {
        let edges = graph::undirected(graph, memberships, |u, v| u + v - u * v);
        let mut links: Vec<Link> = (edges.iter())
            .flat_map(|edge| {
                [edge.ends, [edge.ends[1], edge.ends[0]]].map(|ends| (ends, edge.weight))
            })
            .map(|(ends, weight)| Link { ends, weight, credit: 0.0 })
            .collect();
        // Steps that follow each other then seldom wait for the same point.
        random.shuffle(&mut links);
        let drawn = vec![[0; 2]; links.len()];
        Self { links, drawn, pull: Curve::new(pull), push: Curve::new(push), random }
    }

    /// One epoch, at `progress` from 0 to 1 through the run.
    pub fn step(&mut self, map: &mut [Point], progress: f32) {
        let mut count = 0;
        for link in &mut self.links {
            // Written without a branch, which would be guessed wrong half the time.
            let due = u8::from(link.credit + link.weight >= 1.0);
            link.credit += link.weight - f32::from(due);
            self.drawn[count] = link.ends;
            count += usize::from(due);
        }
        let rate = 1.0 - progress;
        let nudge = |curve: &Curve, from: Point, to: Point| {
            let factor = curve.at(squared_gap(from, to));
            [0, 1].map(|axis| {
                rate * (factor * (from[axis] - to[axis])).clamp(-LONGEST_STEP, LONGEST_STEP)
            })
        };
        for &[i, j] in &self.drawn[..count] {
            let (here, there) = (map[i as usize], map[j as usize]);
            let mut step = nudge(&self.pull, here, there);
            map[j as usize] = [there[0] - step[0], there[1] - step[1]];
            for _ in 0..NEGATIVES {
                let away = nudge(&self.push, here, map[self.random.below(map.len())]);
                step = [step[0] + away[0], step[1] + away[1]];
            }
            map[i as usize] = [here[0] + step[0], here[1] + step[1]];
        }
    }
}

fn memberships(neighbours: &[Neighbour]) -> Vec<f32> {
    let gap =
        |near: &Neighbour| near.squared_distance.sqrt() - neighbours[0].squared_distance.sqrt();
    let gaps: Vec<f32> = neighbours.iter().map(gap).collect();
    let wanted = math::ln(gaps.len() as f32 + 1.0) / std::f32::consts::LN_2;
    graph::calibrate(&gaps, wanted, |weights, _| weights.iter().sum())
}

/// The gradient of `ln q` is this times `yᵢ − yⱼ`, for a squared distance `s`.
fn pull(s: f32) -> f32 {
    -2.0 * A * B * libm::powf(s, B - 1.0) / (1.0 + A * libm::powf(s, B))
}

/// The same for `ln(1 − q)`, kept finite at 0.
fn push(s: f32) -> f32 {
    2.0 * B / ((0.001 + s) * (1.0 + A * libm::powf(s, B)))
}

/// A function of a positive number as a table, since a power costs more than the rest of a step.
/// The index is the number's exponent and first six binary digits, which places it within 1%.
struct Curve(Vec<f32>);

impl Curve {
    const SHIFT: u32 = 17;
    const FIRST: u32 = 1e-7_f32.to_bits() >> Self::SHIFT;
    const LAST: u32 = 1e5_f32.to_bits() >> Self::SHIFT;

    fn new(function: fn(f32) -> f32) -> Self {
        let middle = |index: u32| f32::from_bits((2 * index + 1) << (Self::SHIFT - 1));
        Self((Self::FIRST..=Self::LAST).map(|index| function(middle(index))).collect())
    }

    #[inline]
    fn at(&self, x: f32) -> f32 {
        self.0[((x.to_bits() >> Self::SHIFT).clamp(Self::FIRST, Self::LAST) - Self::FIRST) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tabulated_forces_match_finite_differences() {
        let q = |d: f64| 1.0 / (1.0 + f64::from(A) * d.powf(2.0 * f64::from(B)));
        let (pull, push) = (Curve::new(pull), Curve::new(push));
        for d in [0.5, 1.0, 2.7, 11.0] {
            let slope = |f: &dyn Fn(f64) -> f64| (f(d + 1e-5) - f(d - 1e-5)) / 2e-5;
            let force = |curve: &Curve| f64::from(curve.at((d * d) as f32)) * d;
            assert!((force(&pull) / slope(&|d| q(d).ln()) - 1.0).abs() < 0.02);
            assert!((force(&push) / slope(&|d| (1.0 - q(d)).ln()) - 1.0).abs() < 0.02);
        }
    }

    #[test]
    fn the_weights_of_fifteen_neighbours_sum_to_log_fifteen() {
        let near = |point| Neighbour { point, squared_distance: 1.0 + point as f32 };
        let weights =
            memberships(&Vec::from_iter((0..Umap::neighbours_needed(15) as u32).map(near)));
        assert!(weights[0] == 1.0 && (weights.iter().sum::<f32>() - 15_f32.log2()).abs() < 1e-3);
    }
}

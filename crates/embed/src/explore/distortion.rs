//! How true a map is: of each point's `k` nearest neighbours in the full space, the share that
//! are also its `k` nearest on the map.

use linalg::Matrix;
use serde::{Deserialize, Serialize};

use super::graph::{Neighbour, NeighbourSearch, Shortlist};
use super::{Point, at_safe_size, squared_gap};

const MOST_NEIGHBOURS: usize = 10;
/// A larger map is judged on this many of its points, evenly spaced through the list.
const SAMPLE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub share: f32,
    pub k: usize,
    /// How many points it was measured on.
    pub sample: usize,
}

pub struct Distortion {
    k: usize,
    true_neighbours: Vec<(u32, Vec<Neighbour>)>,
}

impl Distortion {
    pub fn new(points: &Matrix) -> Self {
        let count = points.rows();
        // If most points counted as neighbours, any map would keep them.
        let k = (count / 4).clamp(1, MOST_NEIGHBOURS);
        let size = count.min(SAMPLE);
        let sample: Vec<u32> = (0..size).map(|i| (i * count / size) as u32).collect();
        let neighbours = NeighbourSearch::new(&at_safe_size(points).0, k).neighbours_of(&sample);
        Self { k, true_neighbours: sample.into_iter().zip(neighbours).collect() }
    }

    pub fn of(&self, map: &[Point]) -> Kept {
        let (map, _) = at_safe_size(&Matrix::from_rows(map));
        let map: &[Point] = map.values().as_chunks().0;
        let (mut kept, mut total) = (0, 0);
        for (point, truth) in &self.true_neighbours {
            let (mut drawn, here) = (Shortlist::new(self.k), map[*point as usize]);
            for (other, &at) in (0..).zip(map).filter(|(other, _)| other != point) {
                drawn.offer(other, squared_gap(here, at));
            }
            let is_true = |near: &&Neighbour| truth.iter().any(|real| real.point == near.point);
            kept += drawn.nearest().iter().filter(is_true).count();
            total += truth.len();
        }
        let share = if total == 0 { 1.0 } else { kept as f32 / total as f32 };
        Kept { share, k: self.k, sample: self.true_neighbours.len() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_true_map_keeps_everything_and_a_shuffled_one_keeps_what_chance_gives() {
        let mut random = linalg::Random::new(1);
        let mut map: Vec<Point> = (0..200).map(|_| [random.normal(), random.normal()]).collect();
        let distortion = Distortion::new(&Matrix::from_rows(&map));
        assert_eq!(distortion.of(&map), Kept { share: 1.0, k: 10, sample: 200 });
        random.shuffle(&mut map);
        assert!((distortion.of(&map).share - 10.0 / 199.0).abs() < 0.02);
    }
}

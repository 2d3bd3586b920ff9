//! How hard every point of a t-SNE map pushes every other, in `n log n` steps rather than `n²`.
//!
//! With `wᵢⱼ = 1 / (1 + ‖yᵢ − yⱼ‖²)`, it finds `Σⱼ wᵢⱼ² (yᵢ − yⱼ)` for each `i`, and `Z = Σᵢ≠ⱼ wᵢⱼ`.
//! The map is halved again and again into cells. A cell that is small for its distance acts as one
//! heavy point (Barnes and Hut). The points of a leaf share one list of what acts on them, so they
//! are handled four at a time.

use wide::f32x4;

use super::{Point, squared_gap};

const LEAF: usize = 16;
/// A cell is taken whole if its diagonal is less than this share of its distance.
const THETA: f32 = 0.7;

struct Cell {
    /// Its points' places in the tree's order.
    points: std::ops::Range<usize>,
    corners: [Point; 2],
    centre: Point,
    /// The first cell that is not inside this one. Its first child, if any, comes straight after it.
    next: usize,
}

#[derive(Default)]
pub struct Tree {
    /// Kept from step to step, since it is then almost in order.
    points: Vec<(Point, u32)>,
    cells: Vec<Cell>,
    /// Places and masses.
    sources: Vec<(Point, f32)>,
}

impl Tree {
    /// Fills in each point's push, and returns `Z`.
    pub fn repel(&mut self, map: &[Point], pushes: &mut [Point]) -> f32 {
        if self.points.len() != map.len() {
            self.points = map.iter().copied().zip(0..).collect();
        }
        self.points.iter_mut().for_each(|(at, point)| *at = map[*point as usize]);
        self.cells.clear();
        self.split(0..map.len());

        let mut total = 0.0;
        for leaf in 0..self.cells.len() {
            if self.cells[leaf].points.len() <= LEAF {
                self.list_sources(self.cells[leaf].corners);
                for four in self.points[self.cells[leaf].points.clone()].chunks(4) {
                    let [x, y, weights] = self.push_on(four).map(f32x4::to_array);
                    for (lane, &(_, point)) in four.iter().enumerate() {
                        pushes[point as usize] = [x[lane], y[lane]];
                        // A point is among its own sources, with weight 1.
                        total += f64::from(weights[lane] - 1.0);
                    }
                }
            }
        }
        total as f32
    }

    fn split(&mut self, range: std::ops::Range<usize>) {
        let (index, points) = (self.cells.len(), &mut self.points[range.clone()]);
        let (mut low, mut high, mut sum) = ([f32::MAX; 2], [f32::MIN; 2], [0.0; 2]);
        for (at, _) in points.iter() {
            for axis in 0..2 {
                low[axis] = smaller(at[axis], low[axis]);
                high[axis] = larger(at[axis], high[axis]);
                sum[axis] += at[axis];
            }
        }
        let centre = sum.map(|sum| sum / points.len() as f32);
        self.cells.push(Cell { points: range.clone(), corners: [low, high], centre, next: 0 });
        if points.len() > LEAF {
            let axis = usize::from(high[1] - low[1] > high[0] - low[0]);
            let half = (points.len() / 2).next_multiple_of(4);
            points.select_nth_unstable_by(half, |a, b| a.0[axis].total_cmp(&b.0[axis]));
            self.split(range.start..range.start + half);
            self.split(range.start + half..range.end);
        }
        self.cells[index].next = self.cells.len();
    }

    /// Lists what acts on the points between these corners.
    fn list_sources(&mut self, [low, high]: [Point; 2]) {
        self.sources.clear();
        let mut index = 0;
        while let Some(cell) = self.cells.get(index) {
            let nearest =
                [0, 1].map(|axis| smaller(larger(cell.centre[axis], low[axis]), high[axis]));
            let diagonal = squared_gap(cell.corners[0], cell.corners[1]);
            // `w` is nearly flat within a tenth of a unit, so a tiny cell is whole at any distance.
            if diagonal < THETA * THETA * squared_gap(nearest, cell.centre) + 0.01 {
                self.sources.push((cell.centre, cell.points.len() as f32));
                index = cell.next;
            } else {
                if cell.points.len() <= LEAF {
                    self.sources
                        .extend(self.points[cell.points.clone()].iter().map(|p| (p.0, 1.0)));
                }
                index += 1;
            }
        }
    }

    /// The two coordinates of the push on up to four points, and their sums of `w`.
    fn push_on(&self, four: &[(Point, u32)]) -> [f32x4; 3] {
        let lanes =
            |axis: usize| f32x4::from_array(std::array::from_fn(|i| four[i % four.len()].0[axis]));
        let (x, y, mut sums) = (lanes(0), lanes(1), [f32x4::ZERO; 3]);
        for &(at, mass) in &self.sources {
            let (dx, dy) = (x - at[0], y - at[1]);
            let w = f32x4::ONE / (f32x4::ONE + dx * dx + dy * dy);
            let weight = w * mass;
            sums = [sums[0] + weight * w * dx, sums[1] + weight * w * dy, sums[2] + weight];
        }
        sums
    }
}

// In wasm, `f32::min` and `f32::max` are calls to a library, which cost a tenth of t-SNE's time.
fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tree_is_close_to_the_sum_over_all_pairs() {
        let mut random = linalg::Random::new(1);
        for (count, scale) in [(3, 1.0), (501, 0.001), (501, 1.0), (1000, 20.0)] {
            let map: Vec<Point> =
                (0..count).map(|_| [0; 2].map(|_| scale * random.normal())).collect();
            let mut pushes = vec![[0.0; 2]; count];
            let z = Tree::default().repel(&map, &mut pushes);
            let (mut exact_z, mut error, mut size) = (-(count as f64), 0.0, 0.0);
            for (&i, &push) in map.iter().zip(&pushes) {
                let mut exact = [0.0; 2];
                for &j in &map {
                    let w = 1.0 / (1.0 + squared_gap(i, j));
                    exact = [0, 1].map(|axis| exact[axis] + w * w * (i[axis] - j[axis]));
                    exact_z += f64::from(w);
                }
                error += squared_gap(exact, push);
                size += squared_gap(exact, [0.0; 2]);
            }
            assert!((f64::from(z) / exact_z - 1.0).abs() < 0.02, "{z} against {exact_z}");
            assert!((error / size).sqrt() < 0.04, "{}", (error / size).sqrt());
        }
    }
}

//! Where each unit and each edge of the diagram lies, in CSS pixels.

use linalg::{Matrix, top_k};
use ui::plots::Point;

use super::Part;

/// From the sides to the middles of the first and last columns. `style.css` has the same two.
const MARGINS: [f32; 2] = [72.0, 30.0];
/// A wider layer is folded into several stacks of units.
const MOST_ROWS: usize = 16;
/// More edges than this cannot be told apart, and are slow to draw. The strongest are kept.
const MOST_EDGES: usize = 520;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub centre: Point,
    pub side: f32,
    /// Where edges meet its column, on the left and on the right.
    pub ports: [f32; 2],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// The inputs, then each layer's units.
    pub columns: Vec<Vec<Tile>>,
    /// The edges that are drawn, with their weights; in each layer the weakest comes first.
    pub edges: Vec<(Part, f32)>,
}

impl Layout {
    /// `weights` has a matrix for each layer.
    pub fn new(weights: &[&Matrix], [width, height]: Point) -> Self {
        let gap = (width - MARGINS[0] - MARGINS[1]) / weights.len() as f32;
        let column = |(index, units): (usize, usize)| {
            let stacks = units.div_ceil(MOST_ROWS);
            let rows = units.div_ceil(stacks);
            let pitch = ((height - 4.0) / rows as f32).min(68.0);
            let room = gap * if stacks == 1 { 0.55 } else { 0.7 } / stacks as f32;
            let side = (0.86 * pitch).min(room).min(50.0).floor().max(2.0);
            let (middle, reach) =
                (MARGINS[0] + gap * index as f32, stacks as f32 * (side + 1.0) / 2.0);
            let tile = |unit: usize| {
                let x = middle - reach + ((unit % stacks) as f32 + 0.5) * (side + 1.0);
                let y = height / 2.0 + pitch * ((unit / stacks) as f32 - (rows - 1) as f32 / 2.0);
                Tile { centre: [x, y], side, ports: [middle - reach, middle + reach] }
            };
            (0..units).map(tile).collect()
        };
        let widths = [weights[0].rows()].into_iter().chain(weights.iter().map(|w| w.columns()));
        let mut edges = Vec::new();
        for (layer, matrix) in weights.iter().enumerate() {
            let sizes = matrix.values().iter().map(|weight| weight.abs()).enumerate();
            let strongest = top_k(sizes, MOST_EDGES / weights.len().max(3));
            edges.extend(strongest.into_iter().rev().map(|(index, _)| {
                let (from, unit) = (index / matrix.columns(), index % matrix.columns());
                (Part { column: layer + 1, unit, from: Some(from) }, matrix[(from, unit)])
            }));
        }
        Self { columns: widths.enumerate().map(column).collect(), edges }
    }

    pub fn tile(&self, part: Part) -> Tile {
        self.columns[part.column][part.unit]
    }

    /// The four points of an edge's Bézier curve.
    pub fn curve(&self, edge: Part) -> [Point; 4] {
        let (from, to) = (self.columns[edge.column - 1][edge.from.unwrap_or(0)], self.tile(edge));
        let ([x0, y0], [x1, y1]) = ([from.ports[1], from.centre[1]], [to.ports[0], to.centre[1]]);
        let middle = (x0 + x1) / 2.0;
        [[x0, y0], [middle, y0], [middle, y1], [x1, y1]]
    }

    /// The thickness and opacity of an edge: more for a larger weight, and thinner in a crowd.
    pub fn stroke(&self, weight: f32) -> (f32, f32) {
        let boldest = (36.0 / (self.edges.len() as f32).sqrt()).clamp(1.6, 7.0);
        let strength = weight.abs() / (weight.abs() + 2.0);
        (0.5 + boldest * strength, 0.25 + 0.75 * strength)
    }

    /// Negative weights are dashed while there are few.
    pub fn is_dashed(&self, weight: f32) -> bool {
        weight < 0.0 && self.edges.len() <= 100
    }

    /// The unit under the pointer, or else the nearest edge within a few pixels.
    pub fn part_at(&self, [x, y]: Point) -> Option<Part> {
        let holds = |tile: &Tile| {
            (x - tile.centre[0]).abs().max((y - tile.centre[1]).abs()) <= tile.side / 2.0 + 1.0
        };
        let unit = self.columns.iter().enumerate().find_map(|(column, tiles)| {
            Some(Part { column, unit: tiles.iter().position(holds)?, from: None })
        });
        let distance = |edge: Part| {
            let curve = self.curve(edge);
            let is_beside = (curve[0][0]..=curve[3][0]).contains(&x);
            let places = (0..=48).filter(|_| is_beside).map(|i| along(curve, i as f32 / 48.0));
            places.map(|at| (at[0] - x).hypot(at[1] - y)).fold(f32::MAX, f32::min)
        };
        unit.or_else(|| {
            let near = self.edges.iter().map(|&(edge, _)| (distance(edge), edge));
            near.filter(|&(far, _)| far < 7.0).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, e)| e)
        })
    }
}

pub fn along([a, b, c, d]: [Point; 4], t: f32) -> Point {
    let s = 1.0 - t;
    [0, 1].map(|i| s * s * s * a[i] + 3.0 * s * t * (s * b[i] + t * c[i]) + t * t * t * d[i])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_unit_of_the_largest_network_can_be_pointed_at() {
        let mut weights = vec![Matrix::zeros(64, 64); 9];
        (weights[0], weights[8]) = (Matrix::zeros(7, 64), Matrix::zeros(64, 6));
        let layout = Layout::new(&weights.iter().collect::<Vec<_>>(), [550.0, 240.0]);
        assert!(layout.edges.len() <= MOST_EDGES);
        for (column, tiles) in layout.columns.iter().enumerate() {
            for (unit, tile) in tiles.iter().enumerate() {
                assert_eq!(layout.part_at(tile.centre), Some(Part { column, unit, from: None }));
            }
        }
    }
}

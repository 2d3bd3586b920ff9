//! A unit as geometry: the line `w·x + b = 0`, with `w` pointing to the side on which it fires.

use linalg::vector;

use super::Unit;

type Point = [f32; 2];

impl Unit {
    /// The unit with these weights whose line passes through `point`: `b = −w·point`.
    pub fn through(point: Point, weights: [f32; 2]) -> Self {
        Self { weights, bias: -vector::dot(&weights, &point) }
    }

    /// `w / ‖w‖`. A unit whose weights are both 0 has no line, and no direction.
    pub fn direction(self) -> Option<Point> {
        let length = vector::length(&self.weights);
        (length > 1e-6).then(|| self.weights.map(|w| w / length))
    }

    /// The point of the line that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Option<Point> {
        let direction = self.direction()?;
        let distance = self.sum(point) / vector::length(&self.weights);
        Some([0, 1].map(|axis| point[axis] - distance * direction[axis]))
    }

    /// The part of a convex polygon in which the unit's output is `firing`.
    pub fn cut(self, polygon: &[Point], firing: bool) -> Vec<Point> {
        let mut part = Vec::new();
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            if self.fires(from) == firing {
                part.push(from);
            }
            if self.fires(from) != self.fires(to) {
                let share = self.sum(from) / (self.sum(from) - self.sum(to));
                part.push([0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis])));
            }
        }
        part
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_cuts_the_corner_off_a_square() {
        let (square, and) = ([[0., 0.], [1., 0.], [1., 1.], [0., 1.]], Unit::new(1.0, 1.0, -1.5));
        assert_eq!(and.cut(&square, true), [[1.0, 0.5], [1.0, 1.0], [0.5, 1.0]]);
        assert_eq!(and.cut(&square, false).len(), 5);
        assert!(vector::squared_distance(&and.nearest([0.0; 2]).unwrap(), &[0.75; 2]) < 1e-10);
        assert_eq!(Unit::through([0.75; 2], [1.0; 2]), and);
        assert_eq!(Unit::new(0.0, 0.0, 1.0).nearest([0.0; 2]), None);
    }
}

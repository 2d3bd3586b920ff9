//! Flat maps: a point `x` is drawn at `((x − o)·u, (x − o)·v)`, for an origin `o` and unit axes.
//!
//! PCA chooses the axes that keep the most variance. For an analogy they are chosen so that the
//! plane holds `a`, `b` and `c`, and therefore `b − a + c`: that parallelogram is drawn exactly.

use linalg::{Matrix, Pca, vector};

use super::{Point, at_safe_size};

#[derive(Clone, Debug, PartialEq)]
pub struct Plane {
    origin: Vec<f32>,
    /// An axis that the points do not define is zero.
    axes: [Vec<f32>; 2],
}

impl Plane {
    /// Along the first two principal components.
    pub fn principal(points: &Matrix) -> Self {
        let (points, divisor) = at_safe_size(points);
        let Pca { mut mean, components, .. } = Pca::fit(&points, 2);
        vector::scale(&mut mean, divisor);
        Self { origin: mean, axes: [0, 1].map(|axis| components.row(axis).to_vec()) }
    }

    /// Through three points, with the first axis running from `a` to `c`.
    pub fn through(a: &[f32], b: &[f32], c: &[f32]) -> Self {
        let along = unit(difference(c, a));
        let across = unit(without(difference(b, a), &along));
        Self { origin: a.to_vec(), axes: [along, across] }
    }

    /// Along `direction`, and across it the way that the points differ most.
    pub fn along(direction: Vec<f32>, points: &Matrix) -> Self {
        let along = unit(direction);
        let rest = Matrix::from_rows(points.each_row().map(|row| without(row.to_vec(), &along)));
        let Self { axes: [across, _], .. } = Self::principal(&rest);
        Self { origin: points.mean_row(), axes: [along, across] }
    }

    /// With any two directions, which need not be at right angles.
    pub fn with_axes(directions: [Vec<f32>; 2]) -> Self {
        Self { origin: vec![0.0; directions[0].len()], axes: directions.map(unit) }
    }

    pub fn place(&self, point: &[f32]) -> Point {
        let offset = difference(point, &self.origin);
        self.axes.each_ref().map(|axis| vector::dot(&offset, axis))
    }

    pub fn place_all(&self, points: &Matrix) -> Vec<Point> {
        points.each_row().map(|point| self.place(point)).collect()
    }

    /// How far a point is from the plane, if the axes are at right angles.
    pub fn height(&self, point: &[f32]) -> f32 {
        let [u, v] = &self.axes;
        vector::length(&without(without(difference(point, &self.origin), u), v))
    }

    /// The share of the points' variance that the plane keeps, if the axes are at right angles.
    pub fn variance_kept(&self, points: &Matrix) -> f32 {
        let variance = |points: &Matrix| {
            let mean = points.mean_row();
            points.each_row().map(|row| vector::squared_distance(row, &mean)).sum::<f32>()
        };
        let (safe, divisor) = at_safe_size(points);
        let places = self.place_all(points).into_iter().map(|at| at.map(|x| x / divisor));
        let (kept, total) = (variance(&Matrix::from_rows(places)), variance(&safe));
        if total > 0.0 { (kept / total).min(1.0) } else { 1.0 }
    }
}

fn difference(to: &[f32], from: &[f32]) -> Vec<f32> {
    to.iter().zip(from).map(|(to, from)| to - from).collect()
}

fn unit(mut direction: Vec<f32>) -> Vec<f32> {
    vector::normalise(&mut direction);
    direction
}

/// What is left of `x` at right angles to a unit `axis`. A rounding error becomes zero.
fn without(mut x: Vec<f32>, axis: &[f32]) -> Vec<f32> {
    let (share, before) = (vector::dot(&x, axis), vector::length(&x));
    vector::add_scaled(&mut x, -share, axis);
    if vector::length(&x) < 1e-5 * before {
        x.fill(0.0);
    }
    x
}

/// Whether a lasso holds a point: a ray from the point then crosses it an odd number of times.
pub fn encloses(lasso: &[Point], [x, y]: Point) -> bool {
    let sides = lasso.iter().zip(lasso.iter().cycle().skip(1));
    let crossed = sides.filter(|(from, to)| {
        (from[1] > y) != (to[1] > y)
            && x < from[0] + (y - from[1]) / (to[1] - from[1]) * (to[0] - from[0])
    });
    crossed.count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explore::{clustered, squared_gap};

    #[test]
    fn an_analogy_keeps_every_length_of_its_parallelogram() {
        let points = clustered(3, 50, 3, 1.0);
        let [a, b, c] = [0, 1, 2].map(|row| points.row(row));
        let target = difference(b, &difference(a, c));
        let (plane, corners) = (Plane::through(a, b, c), [a, b, c, &target]);
        for (p, q) in corners.iter().flat_map(|p| corners.map(|q| (p, q))) {
            let drawn = squared_gap(plane.place(p), plane.place(q));
            assert!((drawn - vector::squared_distance(p, q)).abs() < 1e-5);
        }
        assert!(plane.height(&target) < 1e-5);
    }

    #[test]
    fn no_plane_keeps_more_variance_than_the_principal_one() {
        let points = clustered(60, 10, 4, 0.5);
        let best = Plane::principal(&points).variance_kept(&points);
        assert!((best - Pca::fit(&points, 2).variance_kept()).abs() < 1e-4);
        let others = points.each_row().map(|row| Plane::along(row.to_vec(), &points));
        assert!(others.map(|plane| plane.variance_kept(&points)).all(|kept| kept < best));
    }

    #[test]
    fn a_lasso_may_be_concave() {
        let notched = [[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [2.0, 1.0], [0.0, 4.0]];
        let inside =
            [[2.0, 0.5], [2.0, 2.0], [3.8, 3.0], [5.0, 1.0]].map(|at| encloses(&notched, at));
        assert_eq!(inside, [true, false, true, false]);
    }
}

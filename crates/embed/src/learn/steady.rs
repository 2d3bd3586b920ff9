//! A 2-D map of moving vectors that neither jumps nor flips.
//!
//! A fresh PCA each frame would do both: its axes have no fixed sign, and they swap when two
//! variances cross. Here one plane is kept, and tilted a little at a time towards the principal
//! plane by the power method, `b ← XᵀX b`, without turning it about its own middle.

use linalg::{Matrix, Random, vector};

pub struct SteadyPlane {
    /// At right angles, and of length 1.
    axes: [Vec<f32>; 2],
}

impl SteadyPlane {
    /// Starts at the principal plane of the rows of `vectors`.
    pub fn new(vectors: &Matrix) -> Self {
        let mut random = Random::new(1);
        let axes = [(); 2].map(|()| (0..vectors.columns()).map(|_| random.normal()).collect());
        let mut plane = Self { axes: orthonormal(axes) };
        (0..40).for_each(|_| plane.follow(vectors));
        plane
    }

    pub fn follow(&mut self, vectors: &Matrix) {
        let points = centred_directions(vectors);
        let spread = vector::dot(points.values(), points.values());
        let [a, b] = orthonormal(self.axes.clone().map(|axis| {
            // Keeping the old axis in the sum bounds the tilt, and survives points on one line.
            let mut tilted = axis.clone();
            for point in points.each_row().filter(|_| spread > 0.0) {
                vector::add_scaled(&mut tilted, 8.0 * vector::dot(point, &axis) / spread, point);
            }
            tilted
        }));
        // Of all the turns within the new plane, this one stays nearest to the old axes.
        let [old_a, old_b] = &self.axes;
        let mut turn = [
            vector::dot(&a, old_a) + vector::dot(&b, old_b),
            vector::dot(&b, old_a) - vector::dot(&a, old_b),
        ];
        vector::normalise(&mut turn);
        let mix = |[x, y]: [f32; 2]| a.iter().zip(&b).map(|(a, b)| x * a + y * b).collect();
        self.axes = [mix(turn), mix([-turn[1], turn[0]])];
    }

    /// Each row's place, scaled to reach from −1 to 1, and the share of the variance that is shown.
    pub fn project(&self, vectors: &Matrix) -> (Vec<[f32; 2]>, f32) {
        let points = centred_directions(vectors);
        let place = |point| self.axes.each_ref().map(|axis| vector::dot(point, axis));
        let mut places: Vec<[f32; 2]> = points.each_row().map(place).collect();
        let all = places.as_flattened_mut();
        let shown =
            vector::dot(all, all) / vector::dot(points.values(), points.values()).max(1e-30);
        vector::scale(all, 1.0 / all.iter().fold(1e-30, |furthest, x| x.abs().max(furthest)));
        (places, shown)
    }
}

/// Cosines ignore length, so the map does too.
fn centred_directions(vectors: &Matrix) -> Matrix {
    let mut points = vectors.clone();
    points.each_row_mut().for_each(vector::normalise);
    let mean = points.mean_row();
    points.each_row_mut().for_each(|point| vector::add_scaled(point, -1.0, &mean));
    points
}

fn orthonormal([mut a, mut b]: [Vec<f32>; 2]) -> [Vec<f32>; 2] {
    vector::normalise(&mut a);
    let overlap = vector::dot(&a, &b);
    vector::add_scaled(&mut b, -overlap, &a);
    vector::normalise(&mut b);
    [a, b]
}

#[cfg(test)]
mod tests {
    use linalg::Pca;

    use super::*;

    #[test]
    fn the_map_moves_smoothly_while_variances_cross_and_ends_at_the_principal_plane() {
        let mut random = Random::new(2);
        let cloud = Matrix::from_fn(40, 6, |_, _| random.normal());
        let stretched = |time: f32| {
            let scales = [4.0 - 3.8 * time, 3.0, 0.2 + 4.0 * time, 0.5, 0.3, 0.2];
            Matrix::from_fn(40, 6, |row, column| cloud[(row, column)] * scales[column])
        };
        let mut plane = SteadyPlane::new(&stretched(0.0));
        let mut last = plane.project(&stretched(0.0));
        for tick in 1..=400 {
            let vectors = stretched(tick as f32 / 400.0);
            plane.follow(&vectors);
            let now = plane.project(&vectors);
            let moved = |(a, b): (&[f32; 2], &[f32; 2])| vector::squared_distance(a, b).sqrt();
            assert!(now.0.iter().zip(&last.0).all(|pair| moved(pair) < 0.12), "tick {tick}");
            last = now;
        }
        let best = Pca::fit(&centred_directions(&stretched(1.0)), 2).variance_kept();
        assert!((last.1 - best).abs() < 0.005, "{} for {best}", last.1);
    }
}

//! k-means, to colour a map by where its words lie in the full space.
//!
//! Give each point to its nearest centre, move each centre to the mean of its points, and repeat.

use linalg::{Matrix, vector};

const ROUNDS: usize = 15;

/// Each point's group, from `0..count`.
pub fn k_means(points: &Matrix, count: usize) -> Vec<u8> {
    let count = count.min(points.rows());
    let mut centres = Matrix::from_rows((0..count).map(|i| points.row(i * points.rows() / count)));
    let mut groups = vec![0; points.rows()];
    for _ in 0..ROUNDS {
        let (mut sums, mut sizes) = (Matrix::zeros(count, points.columns()), vec![0; count]);
        for (point, group) in points.each_row().zip(&mut groups) {
            let distances =
                centres.each_row().map(|centre| vector::squared_distance(centre, point));
            let nearest =
                distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(i, _)| i);
            vector::add_scaled(sums.row_mut(nearest), 1.0, point);
            (*group, sizes[nearest]) = (nearest as u8, sizes[nearest] + 1);
        }
        for (group, &size) in sizes.iter().enumerate().filter(|&(_, &size)| size > 0) {
            centres.row_mut(group).copy_from_slice(sums.row(group));
            vector::scale(centres.row_mut(group), 1.0 / size as f32);
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_clumps_are_told_apart_from_a_bad_start() {
        let points = Matrix::from_rows([[0.0], [9.0], [10.0], [1.0], [11.0], [0.5]]);
        assert_eq!(k_means(&points, 2), [0, 1, 1, 0, 1, 0]);
    }
}

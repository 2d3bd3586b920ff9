//! k-means by cosine. Until nothing moves:
//!
//! ```text
//! each point joins the centre with which its cosine is highest
//! each centre becomes the direction of the sum of its points
//! ```

use linalg::{Matrix, Random, vector};

const MOST_ROUNDS: usize = 30;
/// It can settle in a poor split, so the best of several starts is kept.
const STARTS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Clusters {
    /// Each point's cluster.
    pub members: Vec<usize>,
    pub centres: Matrix,
    /// The sum of the points' cosines with their centres.
    fit: f32,
}

impl Clusters {
    /// `points` have length 1 or 0, and there is at least one.
    pub fn find(points: &Matrix, count: usize, random: &mut Random) -> Self {
        let mut settle = || Self::settle(points, spread_out(points, count, random));
        let first = settle();
        (1..STARTS)
            .map(|_| settle())
            .fold(first, |best, next| if next.fit > best.fit { next } else { best })
    }

    fn settle(points: &Matrix, mut centres: Matrix) -> Self {
        let (mut members, mut fit) = (Vec::new(), 0.0);
        for _ in 0..MOST_ROUNDS {
            let cosines = points.times(&centres.transposed());
            let joined: Vec<usize> = cosines.each_row().map(vector::argmax).collect();
            fit = cosines.each_row().zip(&joined).map(|(row, &centre)| row[centre]).sum();
            if std::mem::replace(&mut members, joined) == members {
                break;
            }
            centres.values_mut().fill(0.0);
            for (point, &centre) in points.each_row().zip(&members) {
                vector::add_scaled(centres.row_mut(centre), 1.0, point);
            }
            centres.each_row_mut().for_each(vector::normalise);
        }
        Self { members, centres, fit }
    }
}

/// The share of the points that have their cluster's commonest label.
pub fn purity(members: &[usize], labels: &[usize]) -> f32 {
    let kinds = |of: &[usize]| of.iter().max().map_or(1, |last| last + 1);
    let mut table = Matrix::zeros(kinds(members), kinds(labels));
    members.iter().zip(labels).for_each(|(&cluster, &label)| table[(cluster, label)] += 1.0);
    table.each_row().map(|row| row[vector::argmax(row)]).sum::<f32>() / labels.len().max(1) as f32
}

/// k-means++: each centre is a point, drawn by its squared distance from the centres so far.
fn spread_out(points: &Matrix, count: usize, random: &mut Random) -> Matrix {
    let mut distances = vec![4.0_f32; points.rows()];
    Matrix::from_rows((0..count).map(|_| {
        let mut left = random.uniform() * distances.iter().sum::<f32>();
        let drawn = distances.iter().position(|distance| {
            left -= distance;
            left < 0.0
        });
        let centre = points.row(drawn.unwrap_or(0));
        for (distance, point) in distances.iter_mut().zip(points.each_row()) {
            *distance = distance.min(vector::squared_distance(point, centre));
        }
        centre
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_bundles_of_directions_are_told_apart() {
        let mut random = Random::new(1);
        let mut points =
            Matrix::from_fn(90, 5, |i, axis| f32::from(axis == i % 3) + 0.1 * random.normal());
        points.each_row_mut().for_each(vector::normalise);
        let labels: Vec<usize> = (0..90).map(|i| i % 3).collect();
        assert_eq!(purity(&Clusters::find(&points, 3, &mut random).members, &labels), 1.0);
        assert_eq!(purity(&Clusters::find(&points, 1, &mut random).members, &labels), 1.0 / 3.0);
    }
}

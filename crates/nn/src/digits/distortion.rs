//! Augmentation: a digit that is turned, slanted, stretched or bent a little is the same digit.
//!
//! The new image at `p` is the old one at `A p + t + e(p)`. `A` and `t` are a random affine map.
//! The elastic part `e` is random at the knots of a 4×4 grid and interpolated between them.

use linalg::Random;

use super::{Image, SIDE, to_input};

const KNOTS: usize = 4;
const SPACING: usize = (SIDE - 1) / (KNOTS - 1);
/// The image with a margin of paper, so that reading beyond its edge needs no branch.
const PADDED: usize = 32;

pub struct Distortion {
    /// Where each knot reads the old image.
    sources: [[[f32; 2]; KNOTS]; KNOTS],
    /// Ink fainter than this goes, which thins the line.
    floor: f32,
    /// Multiplies the rest, which thickens it.
    gain: f32,
}

impl Distortion {
    pub fn random(random: &mut Random) -> Self {
        // Some images stay nearly as they were, like those that the network will be tested on.
        let strength = random.between(0.2, 1.0);
        let mut up_to = |most: f32| strength * random.between(-most, most);
        let (turn, slant) = (up_to(0.25), up_to(0.25));
        let a = [[1.0 + up_to(0.2), slant - turn], [turn, 1.0 + up_to(0.12)]];
        let t = [up_to(1.5), up_to(1.5)];
        let middle = (SIDE - 1) as f32 / 2.0;
        let sources = std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                let [x, y] = [column, row].map(|knot| (knot * SPACING) as f32 - middle);
                [0, 1].map(|i| middle + a[i][0] * x + a[i][1] * y + t[i] + up_to(2.0))
            })
        });
        let floor = random.between(0.02, 0.35);
        Self { sources, floor, gain: random.between(1.0, 1.6) / (1.0 - floor) }
    }

    pub fn apply(&self, image: &Image, input: &mut [f32]) {
        let mut old = [[0.0; PADDED]; PADDED];
        for (padded, row) in old[1..].iter_mut().zip(image.as_chunks::<SIDE>().0) {
            to_input(row, &mut padded[1..]);
        }
        let mix = |a: f32, b: f32, share: f32| a + share * (b - a);
        let between_knots = |pixel: usize| {
            let knot = (pixel / SPACING).min(KNOTS - 2);
            (knot, (pixel - knot * SPACING) as f32 / SPACING as f32)
        };
        let columns: [_; SIDE] = std::array::from_fn(between_knots);
        for (y, row) in input.chunks_exact_mut(SIDE).enumerate() {
            let (knot, down) = between_knots(y);
            let [above, below] = [self.sources[knot], self.sources[knot + 1]];
            let line: [_; KNOTS] =
                std::array::from_fn(|k| [0, 1].map(|i| mix(above[k][i], below[k][i], down)));
            for (ink, &(knot, across)) in row.iter_mut().zip(&columns) {
                let read = |i: usize| {
                    let at = mix(line[knot][i], line[knot + 1][i], across) + 1.0;
                    let at = at.clamp(0.0, (SIDE + 1) as f32);
                    (at as u8 as usize % PADDED, at - f32::from(at as u8))
                };
                let ((x, right), (y, down)) = (read(0), read(1));
                let along = |y: usize| mix(old[y][x], old[y][(x + 1) % PADDED], right);
                *ink = mix(along(y), along((y + 1) % PADDED), down);
            }
        }
        input.iter_mut().for_each(|ink| *ink = ((*ink - self.floor) * self.gain).clamp(0.0, 1.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::digits::PIXELS;

    #[test]
    fn knots_that_are_shifted_alike_shift_the_image() {
        let knot = |row: usize, column: usize| [(9 * column) as f32 + 2.0, (9 * row) as f32 - 1.0];
        let sources = std::array::from_fn(|row| std::array::from_fn(|column| knot(row, column)));
        let image: Image = std::array::from_fn(|i| (i * 7 % 256) as u8);
        let mut shifted = [0.0; PIXELS];
        Distortion { sources, floor: 0.0, gain: 1.0 }.apply(&image, &mut shifted);
        for (i, ink) in shifted.into_iter().enumerate() {
            let inside = i >= SIDE && i % SIDE + 2 < SIDE;
            let expected = if inside { f32::from(image[i - SIDE + 2]) / 255.0 } else { 0.0 };
            assert!((ink - expected).abs() < 1e-4, "pixel {i}");
        }
    }
}

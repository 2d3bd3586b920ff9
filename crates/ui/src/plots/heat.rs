//! A matrix as colours, and the line along which it crosses a level.

use linalg::Matrix;

use super::palette::Rgb;
use super::{Ink, Palette, Point};

/// Leaves a field pale enough for points to stand out on it.
const FIELD: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    /// Orange at the first value, through the paper's colour, to blue at the second.
    Signed(f32, f32),
    /// The same but paler, to lie behind points.
    Field(f32, f32),
    /// From the paper's colour at the first value to the ink at the second.
    Amount(f32, f32, Ink),
    /// The whole part is a class, and the fraction is how sure it is.
    Classes,
}

impl Shade {
    fn wash(self, value: f32) -> (Ink, f32) {
        let signed = |low: f32, high: f32, strength: f32| {
            let side = (2.0 * (value - low) / (high - low) - 1.0).clamp(-1.0, 1.0);
            (Ink::by_sign(side), strength * side.abs())
        };
        match self {
            Self::Signed(low, high) => signed(low, high, 1.0),
            Self::Field(low, high) => signed(low, high, FIELD),
            Self::Amount(low, high, ink) => (ink, (value - low) / (high - low)),
            Self::Classes => (Ink::class(value as usize), FIELD * value.fract()),
        }
    }

    pub fn rgb(self, value: f32, palette: &Palette) -> Rgb {
        let (ink, strength) = self.wash(value);
        palette.wash(ink, strength)
    }

    /// The colour of each value. A large picture looks them up in a table of the scale.
    pub fn colours(self, values: &[f32], palette: &Palette) -> Vec<Rgb> {
        const STEPS: usize = 256;
        let Some([low, high]) =
            self.ends().filter(|[low, high]| values.len() > 4 * STEPS && high > low)
        else {
            return values.iter().map(|&value| self.rgb(value, palette)).collect();
        };
        let step = (high - low) / STEPS as f32;
        let table: Vec<_> =
            (0..=STEPS).map(|at| self.rgb(low + step * at as f32, palette)).collect();
        let mut colours = vec![self.rgb(f32::NAN, palette); values.len()];
        for (colour, value) in colours.iter_mut().zip(values) {
            if !value.is_nan() {
                *colour = table[(((value - low) / step + 0.5) as usize).min(STEPS)];
            }
        }
        colours
    }

    pub fn css(self, value: f32) -> String {
        let (ink, strength) = self.wash(value);
        ink.mixed(strength, Ink::Paper)
    }

    /// The values at the two ends of its scale, if it has one.
    pub fn ends(self) -> Option<[f32; 2]> {
        match self {
            Self::Signed(low, high) | Self::Field(low, high) | Self::Amount(low, high, _) => {
                Some([low, high])
            }
            Self::Classes => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heat {
    /// Row 0 is at the top.
    pub values: Matrix,
    /// The left and right edges.
    pub x: [f32; 2],
    /// The bottom and top edges.
    pub y: [f32; 2],
    pub shade: Shade,
    /// Blends the cells, for a function that was sampled on a grid.
    pub smooth: bool,
}

impl Heat {
    /// Where a place in the grid lies; whole numbers are the centres of cells.
    fn at(&self, row: f32, column: f32) -> Point {
        let ([left, right], [bottom, top]) = (self.x, self.y);
        [
            left + (right - left) * (column + 0.5) / self.values.columns() as f32,
            top + (bottom - top) * (row + 0.5) / self.values.rows() as f32,
        ]
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = (Point, f32)> {
        let columns = self.values.columns();
        let values = self.values.values().iter().enumerate();
        values.map(move |(i, &value)| (self.at((i / columns) as f32, (i % columns) as f32), value))
    }

    pub(super) fn value_at(&self, [x, y]: Point) -> Option<f32> {
        let cell = |value: f32, [from, to]: [f32; 2], count: usize| {
            let share = (value - from) / (to - from);
            ((0.0..1.0).contains(&share) && count > 0)
                .then(|| ((share * count as f32) as usize).min(count - 1))
        };
        let row = cell(y, [self.y[1], self.y[0]], self.values.rows())?;
        Some(self.values[(row, cell(x, self.x, self.values.columns())?)])
    }
}

/// The strokes along which the values cross `level`, by marching squares. For `Mark::paths`.
pub fn contour(heat: &Heat, level: f32) -> Vec<Vec<Point>> {
    let mut strokes = Vec::new();
    for row in 1..heat.values.rows() {
        let (above, below) = (heat.values.row(row - 1), heat.values.row(row));
        for column in 1..above.len() {
            // Most cells lie wholly on one side.
            let side = above[column] < level;
            if (below[column] < level) == side
                && (above[column - 1] < level) == side
                && (below[column - 1] < level) == side
            {
                continue;
            }
            let corners =
                [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)];
            let heights = corners.map(|corner| heat.values[corner] - level);
            let crossed = (0..4)
                .map(|i| (i, (i + 1) % 4))
                .filter(|&(a, b)| (heights[a] < 0.0) != (heights[b] < 0.0));
            let mut crossings = crossed.map(|(a, b)| {
                let share = heights[a] / (heights[a] - heights[b]);
                let between =
                    |from: usize, to: usize| from as f32 + share * (to as f32 - from as f32);
                heat.at(between(corners[a].0, corners[b].0), between(corners[a].1, corners[b].1))
            });
            while let (Some(from), Some(to)) = (crossings.next(), crossings.next()) {
                strokes.push(vec![from, to]);
            }
        }
    }
    strokes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_from_the_table_are_within_one_step_of_the_exact_ones() {
        let colour = |name: &str| Some(if name == "--card" { "#ffffff" } else { "#0050ff" }.into());
        let (palette, shade) = (Palette::from_variables(colour), Shade::Signed(-2.0, 2.0));
        let values: Vec<_> = (-1500..1500).map(|i| i as f32 / 500.0).chain([f32::NAN]).collect();
        for (quick, value) in shade.colours(&values, &palette).into_iter().zip(values) {
            let exact = shade.rgb(value, &palette);
            assert!((0..3).all(|part| quick[part].abs_diff(exact[part]) <= 1), "{value}");
        }
    }

    #[test]
    fn the_contour_of_a_cone_is_a_circle() {
        let centre = |cell: usize| (cell as f32 + 0.5) / 20.0 - 1.0;
        let values = Matrix::from_fn(40, 40, |row, column| centre(row).hypot(centre(column)));
        let heat =
            Heat { values, x: [-1.0, 1.0], y: [-1.0, 1.0], shade: Shade::Classes, smooth: true };
        let strokes = contour(&heat, 0.5);
        let length: f32 =
            strokes.iter().map(|s| (s[0][0] - s[1][0]).hypot(s[0][1] - s[1][1])).sum();
        assert!((length - std::f32::consts::PI).abs() < 0.01, "{length}");
        assert!(strokes.iter().flatten().all(|[x, y]| (x.hypot(*y) - 0.5).abs() < 0.002));
    }
}

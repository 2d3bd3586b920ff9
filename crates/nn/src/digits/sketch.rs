//! From a pen's strokes to the 28×28 image that a network sees.
//!
//! MNIST's digits were scaled to fit a 20×20 box, then moved until their centre of mass
//! `Σ xᵢ pᵢ / Σ xᵢ` (ink `xᵢ` at position `pᵢ`) lay in the middle. A network that has seen nothing
//! else needs the same done to a drawing.
//!
//! A pixel at distance `d` from the nearest stroke gets the ink `clamp(width / 2 + ½ − d, 0, 1)`.

use serde::{Deserialize, Serialize};

use super::{Input, PIXELS, SIDE};

/// `[x, y]`, with y down.
pub type Point = [f32; 2];

/// The width of the line on the pad, as a share of the pad's.
pub const PAD_PEN: f32 = 0.035;
/// In pixels, as are the next two.
const MNIST_PEN: f32 = 2.4;
const BOX: f32 = 20.0;
/// MNIST's centre of mass is on pixel (14, 14), half a pixel from the true middle.
const CENTRE: f32 = 14.0;
/// A mark smaller than this share of the pad is a dot, and is not enlarged to the size of a digit.
const SMALLEST: f32 = 0.02;

/// Strokes on a pad that runs from 0 to 1 each way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    pub strokes: Vec<Vec<Point>>,
}

/// Which steps make a drawing look like one of MNIST's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preparation {
    /// Scales it to fit 20×20. Otherwise the whole pad shrinks to 28×28.
    pub fit: bool,
    /// Redraws it with a line as thick as MNIST's. Otherwise the line scales with the drawing.
    pub pen: bool,
    /// Puts its centre of mass in the middle.
    pub centre: bool,
}

impl Preparation {
    pub const NONE: Self = Self { fit: false, pen: false, centre: false };
    pub const FULL: Self = Self { fit: true, pen: true, centre: true };
}

impl Sketch {
    pub fn points(&self) -> impl Iterator<Item = &Point> {
        self.strokes.iter().flatten()
    }

    pub fn is_blank(&self) -> bool {
        self.points().next().is_none()
    }

    /// The middle of the bounding box, and its longer side.
    fn frame(&self) -> (Point, f32) {
        let (mut low, mut high) = ([f32::MAX; 2], [f32::MIN; 2]);
        for point in self.points() {
            low = [0, 1].map(|axis| low[axis].min(point[axis]));
            high = [0, 1].map(|axis| high[axis].max(point[axis]));
        }
        let middle = [0, 1].map(|axis| (low[axis] + high[axis]) / 2.0);
        (middle, (high[0] - low[0]).max(high[1] - low[1]))
    }

    /// Scales and moves it, so that its longer side is `size` and its middle is at `to`.
    pub fn placed(mut self, size: f32, to: Point) -> Self {
        let (middle, side) = self.frame();
        let scale = size / side.max(SMALLEST);
        for point in self.strokes.iter_mut().flatten() {
            *point = [0, 1].map(|axis| to[axis] + scale * (point[axis] - middle[axis]));
        }
        self
    }

    pub fn render(&self, preparation: Preparation) -> Input {
        self.render_with_pen(preparation, MNIST_PEN)
    }

    pub(super) fn render_with_pen(&self, preparation: Preparation, pen: f32) -> Input {
        let (middle, scale) = if preparation.fit {
            let (middle, side) = self.frame();
            (middle, (BOX - pen) / side.max(SMALLEST))
        } else {
            ([0.5, 0.5], SIDE as f32)
        };
        let width = if preparation.pen { pen } else { PAD_PEN * scale };
        let offset = middle.map(|middle| (SIDE as f32 - 1.0) / 2.0 - scale * middle);
        let image = self.rasterise(scale, offset, width);
        match preparation.centre.then(|| centre_of_mass(&image)).flatten() {
            // Drawing it again moves it by fractions of a pixel without blurring it.
            Some(mass) => {
                self.rasterise(scale, [0, 1].map(|axis| offset[axis] + CENTRE - mass[axis]), width)
            }
            None => image,
        }
    }

    /// The point `p` lands on `scale · p + offset`, where whole numbers are the centres of pixels.
    fn rasterise(&self, scale: f32, offset: Point, width: f32) -> Input {
        let reach = width / 2.0 + 0.5;
        let place = |point: &Point| [0, 1].map(|axis| scale * point[axis] + offset[axis]);
        let mut squared_distances = [f32::MAX; PIXELS];
        for stroke in &self.strokes {
            let Some(mut from) = stroke.first().map(place) else { continue };
            // A stroke of one point is a segment of no length: a dot.
            for to in stroke[usize::from(stroke.len() > 1)..].iter().map(place) {
                update_distances(&mut squared_distances, from, to, reach);
                from = to;
            }
        }
        squared_distances.map(|squared| (reach - squared.sqrt()).clamp(0.0, 1.0))
    }
}

/// Lowers the squared distance of each pixel within `reach` of the segment.
fn update_distances(squared_distances: &mut Input, from: Point, to: Point, reach: f32) {
    let near = |axis: usize| {
        let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
        (low - reach + 1.0) as usize..((high + reach + 1.0) as usize).min(SIDE)
    };
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let inverse_length = 1.0 / (dx * dx + dy * dy).max(1e-9);
    let columns = near(0);
    for row in near(1) {
        for column in columns.clone() {
            let (x, y) = (column as f32 - from[0], row as f32 - from[1]);
            let along = ((x * dx + y * dy) * inverse_length).clamp(0.0, 1.0);
            let (x, y) = (x - along * dx, y - along * dy);
            let (nearest, squared) = (&mut squared_distances[row * SIDE + column], x * x + y * y);
            *nearest = if squared < *nearest { squared } else { *nearest };
        }
    }
}

fn centre_of_mass(image: &Input) -> Option<Point> {
    let (mut ink, mut moment) = ([0.0; SIDE], [0.0; SIDE]);
    for (y, row) in image.as_chunks::<SIDE>().0.iter().enumerate() {
        for x in 0..SIDE {
            ink[x] += row[x];
            moment[x] += row[x] * y as f32;
        }
    }
    let mass: f32 = ink.iter().sum();
    let x: f32 = ink.iter().enumerate().map(|(x, ink)| ink * x as f32).sum();
    (mass > 0.0).then(|| [x / mass, moment.iter().sum::<f32>() / mass])
}

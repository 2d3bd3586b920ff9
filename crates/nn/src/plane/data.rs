//! The toy data sets.

use std::f32::consts::{PI, TAU};

use libm::{cosf, sinf};
use linalg::{Random, math};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::Output;

/// Without noise, every data set lies within this distance of the origin along both axes.
pub const EXTENT: f32 = 1.5;

/// The low and high ends of `x₁`, then of `x₂`.
pub type Bounds = [[f32; 2]; 2];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub at: [f32; 2],
    /// Its class, counted from 0, or the number to predict.
    pub target: f32,
}

/// What there is to learn about a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Which of so many classes it is in: two or more.
    Class(usize),
    Number,
}

impl Goal {
    /// How many scores the last layer gives, and what they mean.
    pub fn head(self) -> (usize, Output) {
        match self {
            Self::Class(..=2) => (1, Output::Sigmoid),
            Self::Class(classes) => (classes, Output::Softmax),
            Self::Number => (1, Output::Linear),
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum DataSet {
    #[strum(message = "XOR (4 points)")]
    Xor,
    #[strum(message = "Quadrants")]
    Quadrants,
    #[strum(message = "Circles")]
    Circles,
    #[strum(message = "Moons")]
    Moons,
    #[strum(message = "Spirals")]
    Spirals,
    #[strum(message = "Blobs")]
    Blobs,
    #[strum(message = "Slope (regression)")]
    Slope,
    #[strum(message = "Hills (regression)")]
    Hills,
    #[strum(message = "Blank: draw your own")]
    Blank,
}

impl DataSet {
    /// Whether it can have more than two classes.
    pub fn takes_classes(self) -> bool {
        matches!(self, Self::Circles | Self::Spirals | Self::Blobs | Self::Blank)
    }

    /// Whether its points are drawn at random.
    pub fn is_sampled(self) -> bool {
        !matches!(self, Self::Xor | Self::Blank)
    }

    pub fn goal(self, classes: usize) -> Goal {
        match self {
            Self::Slope | Self::Hills => Goal::Number,
            _ => Goal::Class(if self.takes_classes() { classes } else { 2 }),
        }
    }

    /// A square that holds every point.
    pub fn bounds(self, noise: f32) -> Bounds {
        let reach = EXTENT + if self.is_sampled() { noise } else { 0.0 };
        [if self == Self::Xor { [-0.5, 1.5] } else { [-reach, reach] }; 2]
    }

    /// `count` points, the classes taking turns. Each gets its target first, and is then moved by
    /// normal noise with deviation `noise`. XOR always has its four, exactly.
    pub fn sample(
        self,
        count: usize,
        classes: usize,
        noise: f32,
        random: &mut Random,
    ) -> Vec<Point> {
        let corner = |(x, y): (u8, u8)| Point { at: [x.into(), y.into()], target: (x ^ y).into() };
        let [[low, high], _] = self.bounds(noise);
        let point = |index: usize| {
            let Point { at, target } = match self.goal(classes) {
                Goal::Class(classes) => {
                    let class = index % classes;
                    Point { at: self.place(class, classes, random), target: class as f32 }
                }
                Goal::Number => {
                    let at = [(); 2].map(|()| random.between(-1.4, 1.4));
                    Point { at, target: self.height(at) }
                }
            };
            Point { at: at.map(|x| (x + noise * random.normal()).clamp(low, high)), target }
        };
        match self {
            Self::Xor => [(0, 0), (0, 1), (1, 0), (1, 1)].map(corner).to_vec(),
            Self::Blank => Vec::new(),
            _ => (0..count).map(point).collect(),
        }
    }

    fn place(self, class: usize, classes: usize, random: &mut Random) -> [f32; 2] {
        let side = if class == 1 { 1.0 } else { -1.0 };
        let turn = TAU * class as f32 / classes as f32;
        let polar = |radius: f32, angle: f32| [radius * cosf(angle), radius * sinf(angle)];
        match self {
            Self::Quadrants => {
                let half = if random.chance(0.5) { 1.0 } else { -1.0 };
                [half * random.between(0.08, 1.3), -side * half * random.between(0.08, 1.3)]
            }
            Self::Circles => {
                // Class 0 is the outermost ring. A gap is 40% of the way from one ring to the next.
                let (ring, pitch) = ((classes - 1 - class) as f32, 1.35 / classes as f32);
                let inner = if ring == 0.0 { 0.0 } else { (ring + 0.4) * pitch };
                let outer = (ring + 1.0) * pitch;
                polar(random.between(inner * inner, outer * outer).sqrt(), random.between(0.0, TAU))
            }
            Self::Moons => {
                let [x, y] = polar(random.between(0.72, 0.96), random.between(0.0, PI));
                [side * (0.42 - x), side * (0.2 - y)]
            }
            Self::Spirals => {
                // More arms wind less, which keeps them as far apart.
                let along = random.between(0.005, 1.0).sqrt();
                polar(1.35 * along, turn + 7.0 * PI * along / classes as f32)
            }
            _ => {
                let spread = 0.35 / (classes as f32).sqrt();
                polar(0.85, turn + 1.25 * PI)
                    .map(|x| (x + spread * random.normal()).clamp(-1.4, 1.4))
            }
        }
    }

    /// The number to predict, from −1 to 1.
    fn height(self, [x, y]: [f32; 2]) -> f32 {
        if self == Self::Slope {
            return (x + y) / 2.8;
        }
        let hill = |index: u8| {
            let (dx, dy) = (x - f32::from(index % 3) + 1.0, y - 1.3 * f32::from(index / 3) + 0.65);
            let sign = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
            sign * math::exp(-5.0 * (dx * dx + dy * dy))
        };
        (0..6).map(hill).sum()
    }
}

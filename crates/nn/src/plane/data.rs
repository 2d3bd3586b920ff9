//! The toy data sets.

use std::f32::consts::{PI, TAU};

use libm::{cosf, sinf};
use linalg::Random;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// Every data set lies within this distance of the origin along both axes.
pub const EXTENT: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub at: [f32; 2],
    pub class: u8,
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
}

impl DataSet {
    /// `count` points, the classes taking turns. XOR always has its four.
    pub fn sample(self, count: usize, random: &mut Random) -> Vec<Point> {
        if self == Self::Xor {
            let corner = |(x, y): (u8, u8)| Point { at: [x.into(), y.into()], class: x ^ y };
            return [(0, 0), (0, 1), (1, 0), (1, 1)].map(corner).to_vec();
        }
        let classes = (0..count).map(|i| (i % 2) as u8);
        classes.map(|class| Point { at: self.place(class, random), class }).collect()
    }

    fn place(self, class: u8, random: &mut Random) -> [f32; 2] {
        let side = if class == 1 { 1.0 } else { -1.0 };
        let polar = |radius: f32, angle: f32| [radius * cosf(angle), radius * sinf(angle)];
        match self {
            Self::Xor | Self::Quadrants => {
                let half = if random.chance(0.5) { 1.0 } else { -1.0 };
                [half * random.between(0.08, 1.3), -side * half * random.between(0.08, 1.3)]
            }
            Self::Circles => {
                let (inner, outer) = if class == 1 { (0.0, 0.6) } else { (0.9, 1.3) };
                polar(random.between(inner * inner, outer * outer).sqrt(), random.between(0.0, TAU))
            }
            Self::Moons => {
                let [x, y] = polar(random.between(0.72, 0.96), random.between(0.0, PI));
                [side * (0.42 - x), side * (0.2 - y)]
            }
            Self::Spirals => {
                let along = random.between(0.005, 1.0).sqrt();
                polar(side * 1.35 * along, 3.5 * PI * along)
            }
            Self::Blobs => [0, 1].map(|_| (0.6 * side + 0.25 * random.normal()).clamp(-1.4, 1.4)),
        }
    }
}

//! From a point to the numbers that a network reads: its coordinates are rescaled, and each input
//! is then a [`Feature`] of them.

use libm::sinf;
use linalg::Matrix;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{Examples, Goal, Point};
use crate::Scaling;

/// An input that was made by hand.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Feature {
    #[strum(message = "x₁")]
    X1,
    #[strum(message = "x₂")]
    X2,
    #[strum(message = "x₁²")]
    X1X1,
    #[strum(message = "x₂²")]
    X2X2,
    #[strum(message = "x₁x₂")]
    X1X2,
    #[strum(message = "sin 4x₁")]
    Sin1,
    #[strum(message = "sin 4x₂")]
    Sin2,
}

impl Feature {
    /// The coordinates as they are.
    pub const PLAIN: [Self; 2] = [Self::X1, Self::X2];

    pub fn of(self, [x1, x2]: [f32; 2]) -> f32 {
        match self {
            Self::X1 => x1,
            Self::X2 => x2,
            Self::X1X1 => x1 * x1,
            Self::X2X2 => x2 * x2,
            Self::X1X2 => x1 * x2,
            Self::Sin1 => sinf(4.0 * x1),
            Self::Sin2 => sinf(4.0 * x2),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encoder {
    pub features: Vec<Feature>,
    pub goal: Goal,
    pub axes: [Scaling; 2],
    /// For a number to predict.
    pub target: Scaling,
}

impl Encoder {
    pub fn new(features: &[Feature], goal: Goal) -> Self {
        let unchanged = Scaling::UNCHANGED;
        Self { features: features.to_vec(), goal, axes: [unchanged; 2], target: unchanged }
    }

    /// Rescales to suit these points, which should be the training ones.
    pub fn standardise(&mut self, points: &[Point]) {
        let scale =
            |value: fn(&Point) -> f32| Scaling::of(&points.iter().map(value).collect::<Vec<_>>());
        self.axes = [scale(|point| point.at[0]), scale(|point| point.at[1])];
        if self.goal == Goal::Number {
            self.target = scale(|point| point.target);
        }
    }

    /// One row for each place.
    pub fn inputs(&self, places: &[[f32; 2]]) -> Matrix {
        Matrix::from_fn(places.len(), self.features.len(), |row, column| {
            self.features[column].of([0, 1].map(|axis| self.axes[axis].apply(places[row][axis])))
        })
    }

    pub fn examples(&self, points: &[Point]) -> Examples {
        let (scores, _) = self.goal.head();
        let targets = Matrix::from_fn(points.len(), scores, |row, class| match scores {
            1 => self.target.apply(points[row].target),
            _ => f32::from(points[row].target as usize == class),
        });
        let places: Vec<_> = points.iter().map(|point| point.at).collect();
        Examples { inputs: self.inputs(&places), targets }
    }
}

//! Feature engineering: three sub-scores, built by hand.
//!
//! ```text
//! food         = cut(price + bonus·wine  ∘  dishes)      ∘ is a Combination
//! walkability  = 1 for the chosen postal codes, else 0
//! noise        = cut(seats ∘ size)
//! ```
//!
//! `cut` is a soft step from 0 to 1, or without a threshold just a change of scale.

use linalg::{Matrix, math};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{CODES, Dataset, Restaurant};

/// A way to make one number of two.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Combination {
    First,
    Second,
    Sum,
    Difference,
    Product,
    Ratio,
}

impl Combination {
    fn of(self, a: f32, b: f32) -> f32 {
        match self {
            Self::First => a,
            Self::Second => b,
            Self::Sum => a + b,
            Self::Difference => a - b,
            Self::Product => a * b,
            Self::Ratio => a / b,
        }
    }

    /// `seats ÷ size`, say.
    pub fn written(self, a: &str, b: &str) -> String {
        match self {
            Self::First => a.to_owned(),
            Self::Second => b.to_owned(),
            Self::Sum => format!("{a} + {b}"),
            Self::Difference => format!("{a} − {b}"),
            Self::Product => format!("{a} × {b}"),
            Self::Ratio => format!("{a} ÷ {b}"),
        }
    }
}

/// How two facts become a sub-score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SubScore {
    pub combination: Combination,
    /// The share of the training restaurants that lie below the threshold. With 0 there is none.
    pub cut: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandMadeFeatures {
    pub food: SubScore,
    /// What a wine list adds to the price, in dollars.
    pub wine: f32,
    pub walkable: [bool; CODES.len()],
    pub noise: SubScore,
}

/// From a combination's value to a sub-score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Curve {
    Straight { low: f32, span: f32 },
    Step { threshold: f32, softness: f32 },
}

impl Curve {
    fn fit(mut values: Vec<f32>, cut: f32) -> Self {
        values.sort_by(f32::total_cmp);
        let last = (values.len() - 1) as f32;
        let quantile = |share: f32| values[(share.clamp(0.0, 1.0) * last).round() as usize];
        let span = |from, to| (quantile(to) - quantile(from)).max(1e-6);
        if cut == 0.0 {
            Self::Straight { low: quantile(0.0), span: span(0.0, 1.0) }
        } else {
            // The step takes about a fifth of the restaurants to climb from 0.2 to 0.8.
            Self::Step { threshold: quantile(cut), softness: span(cut - 0.1, cut + 0.1) / 3.0 }
        }
    }

    pub fn at(self, value: f32) -> f32 {
        match self {
            Self::Straight { low, span } => (value - low) / span,
            Self::Step { threshold, softness } => math::sigmoid((value - threshold) / softness),
        }
    }
}

impl HandMadeFeatures {
    /// Close to how the data is made.
    pub const GOOD: Self = Self {
        food: SubScore { combination: Combination::Ratio, cut: 0.7 },
        wine: 15.0,
        walkable: [false, true, false, true, false, false, true, false],
        noise: SubScore { combination: Combination::Ratio, cut: 0.7 },
    };

    /// The combinations for food and for noise, before their curves.
    pub fn combined(&self, r: &Restaurant) -> [f32; 2] {
        [
            self.food.combination.of(r.price + self.wine * f32::from(r.wine), r.dishes),
            self.noise.combination.of(r.seats, r.size),
        ]
    }

    /// The curves for food and for noise. Only the training set places them.
    pub fn curves(&self, data: &Dataset) -> [Curve; 2] {
        let values = |i: usize| data.training.iter().map(|r| self.combined(r)[i]).collect();
        [Curve::fit(values(0), self.food.cut), Curve::fit(values(1), self.noise.cut)]
    }

    /// Food quality, walkability and noise: for the training set, then for the test set.
    pub fn scores(&self, data: &Dataset) -> [Matrix; 2] {
        let curves = self.curves(data);
        let row = |r: &Restaurant| {
            let [food, noise] = self.combined(r);
            [curves[0].at(food), f32::from(self.walkable[r.district]), curves[1].at(noise)]
        };
        [&data.training, &data.test].map(|set| Matrix::from_rows(set.iter().map(row)))
    }
}

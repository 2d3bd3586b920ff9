//! The synthetic restaurants. With `s(r) = r⁸ / (1 + r⁸)`, a soft step at `r = 1`:
//!
//! ```text
//! food         = s((price + 15·wine) / dishes / 1.3)
//! walkability  = a fixed number for each postal code, in no order
//! noise        = s(seats / size / 0.6)
//! popularity   = 2.4 + 1.6·food + walkability − 1.4·noise + luck,   luck ~ N(0, 0.2²)
//! ```
//!
//! The sub-scores are not linear in the facts. If they were, raw inputs would do just as well.

use linalg::{Matrix, Random, math};

use super::fit::mean_and_deviation;

pub const CODES: [u32; 8] = [101, 102, 103, 104, 105, 106, 107, 108];
const WALKABILITY: [f32; 8] = [0.1, 0.9, 0.0, 1.0, 0.15, 0.05, 0.95, 0.0];
const TEST_SIZE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Restaurant {
    pub dishes: f32,
    /// Of a meal, in dollars.
    pub price: f32,
    pub wine: bool,
    /// An index into [`CODES`].
    pub district: usize,
    pub seats: f32,
    /// In square metres.
    pub size: f32,
    pub popularity: f32,
}

impl Restaurant {
    fn random(random: &mut Random) -> Self {
        let mut restaurant = Self {
            dishes: random.between(10.0, 80.0).round(),
            price: random.between(10.0, 60.0).round(),
            wine: random.chance(0.5),
            district: random.below(CODES.len()),
            seats: random.between(20.0, 120.0).round(),
            size: random.between(60.0, 240.0).round(),
            popularity: 0.0,
        };
        let [food, walkability, noise] = restaurant.true_scores();
        restaurant.popularity =
            2.4 + 1.6 * food + walkability - 1.4 * noise + 0.2 * random.normal();
        restaurant
    }

    /// Food quality, walkability and noise. No model is ever given these.
    pub fn true_scores(&self) -> [f32; 3] {
        let step = |ratio: f32| math::sigmoid(8.0 * math::ln(ratio));
        [
            step((self.price + 15.0 * f32::from(self.wine)) / self.dishes / 1.3),
            WALKABILITY[self.district],
            step(self.seats / self.size / 0.6),
        ]
    }
}

/// The training set and the test set.
#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    pub training: Vec<Restaurant>,
    pub test: Vec<Restaurant>,
}

impl Dataset {
    /// The test set depends on the seed alone.
    pub fn generate(training: usize, seed: u32) -> Self {
        let sample = |count, stream| {
            let mut random = Random::stream(seed, stream);
            (0..count).map(|_| Restaurant::random(&mut random)).collect()
        };
        Self { training: sample(training, 0), test: sample(TEST_SIZE, 1) }
    }

    /// Of the training set, then of the test set.
    pub fn popularity(&self) -> [Vec<f32>; 2] {
        [&self.training, &self.test].map(|set| set.iter().map(|r| r.popularity).collect())
    }

    /// The training set's mean and deviation for each raw input that is a quantity. Indicators
    /// have none, and stay 0 or 1.
    pub fn scalings(&self, encoding: Encoding) -> Vec<Option<(f32, f32)>> {
        let rows = Matrix::from_rows(self.training.iter().map(|r| encoding.row(r)));
        let scaling = |values: Vec<f32>| {
            let (mean, deviation) = mean_and_deviation(&values);
            values.iter().any(|&value| value > 1.0).then_some((mean, deviation.max(1e-6)))
        };
        (0..rows.columns()).map(|column| scaling(rows.column(column))).collect()
    }

    /// The standardised raw inputs of the training set, then of the test set.
    pub fn inputs(&self, encoding: Encoding) -> [Matrix; 2] {
        let scalings = self.scalings(encoding);
        let row = |r: &Restaurant| {
            let scaled = encoding.row(r).into_iter().zip(&scalings).map(|(value, scaling)| {
                scaling.map_or(value, |(mean, deviation)| (value - mean) / deviation)
            });
            scaled.collect::<Vec<_>>()
        };
        [&self.training, &self.test].map(|set| Matrix::from_rows(set.iter().map(row)))
    }
}

/// How the postal code becomes an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    /// An indicator for each code.
    OneHot,
    /// The code itself, as if 104 lay between 103 and 105.
    Number,
}

impl Encoding {
    pub fn names(self) -> Vec<String> {
        let codes = match self {
            Self::OneHot => CODES.map(|code| format!("code {code}")).to_vec(),
            Self::Number => vec!["code".to_owned()],
        };
        let named = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
        [named(&["dishes", "price", "wine"]), codes, named(&["seats", "size"])].concat()
    }

    fn row(self, r: &Restaurant) -> Vec<f32> {
        let codes = match self {
            Self::OneHot => (0..CODES.len()).map(|code| f32::from(code == r.district)).collect(),
            Self::Number => vec![CODES[r.district] as f32],
        };
        [&[r.dishes, r.price, f32::from(r.wine)], &codes[..], &[r.seats, r.size]].concat()
    }
}

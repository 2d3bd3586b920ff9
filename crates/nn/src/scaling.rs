//! Standardising a quantity: `x′ = (x − mean) / deviation`, so that metres and euros weigh alike.

use linalg::Matrix;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scaling {
    pub mean: f32,
    /// 1 for a quantity that never varies.
    pub deviation: f32,
}

impl Scaling {
    pub fn of(values: &[f32]) -> Self {
        let (mean, deviation) = crate::restaurants::mean_and_deviation(values);
        Self { mean, deviation: if deviation > 0.0 { deviation } else { 1.0 } }
    }

    pub fn of_columns(rows: &Matrix) -> Vec<Self> {
        (0..rows.columns()).map(|column| Self::of(&rows.column(column))).collect()
    }

    pub fn apply(self, value: f32) -> f32 {
        ((f64::from(value) - f64::from(self.mean)) / f64::from(self.deviation)) as f32
    }

    pub fn undo(self, value: f32) -> f32 {
        self.mean + value * self.deviation
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_become_deviations_from_their_mean() {
        let scaling = Scaling::of(&[2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0]);
        assert_eq!((scaling.apply(9.0), scaling.undo(-1.5)), (2.0, 2.0));
        assert_eq!(Scaling::of(&[3.0; 2]).apply(3.0), 0.0);
    }
}

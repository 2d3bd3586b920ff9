//! Standardising a quantity: `x′ = (x − mean) / deviation`, so that metres and euros weigh alike.

use linalg::Matrix;
use serde::{Deserialize, Serialize};

/// It is in `f64`, since a student's column may be timestamps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scaling {
    pub mean: f64,
    pub deviation: f64,
}

impl Scaling {
    pub const UNCHANGED: Self = Self { mean: 0.0, deviation: 1.0 };

    /// Gives these values mean 0 and deviation 1. Values that are all alike become 0.
    pub fn of(values: &[f32]) -> Self {
        let mean_of = |term: &dyn Fn(f64) -> f64| {
            values.iter().map(|&x| term(x.into())).sum::<f64>() / values.len().max(1) as f64
        };
        let mean = mean_of(&|x| x);
        let deviation = mean_of(&|x| (x - mean) * (x - mean)).sqrt();
        Self { mean, deviation: if deviation > 1e-9 * mean.abs() { deviation } else { 1.0 } }
    }

    pub fn of_columns(rows: &Matrix) -> Vec<Self> {
        (0..rows.columns()).map(|column| Self::of(&rows.column(column))).collect()
    }

    pub fn apply(self, x: f32) -> f32 {
        ((f64::from(x) - self.mean) / self.deviation) as f32
    }

    pub fn undo(self, x: f32) -> f32 {
        (f64::from(x) * self.deviation + self.mean) as f32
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

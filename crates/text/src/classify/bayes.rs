//! Multinomial naive Bayes.
//!
//! It models how a text is written: pick a class `y`, then draw each word from that class's own
//! distribution, independently of the others. Fitting is counting, with `α` added to every count so
//! that one unseen word cannot rule a class out:
//!
//! ```text
//! p(j | y) = (count(j, y) + α) / (Σₖ count(k, y) + α V)        p(x, y) = p(y) Πⱼ p(j | y)^xⱼ
//! ```
//!
//! The logarithm turns the product into a sum, so the log-odds are linear in the counts `x`:
//!
//! ```text
//! ln [p(x, +) / p(x, −)] = w·x + b       wⱼ = ln [p(j | +) / p(j | −)]       b = ln [p(+) / p(−)]
//! ```

use super::Linear;

/// Index 0 is the negative class, and 1 the positive.
#[derive(Clone, Debug, PartialEq)]
pub struct NaiveBayes {
    /// `α`, above 0.
    pub smoothing: f64,
    /// `count(j, y)`, for each feature `j`.
    pub counts: Vec<[f64; 2]>,
    /// `Σₖ count(k, y)`
    pub totals: [f64; 2],
    pub texts: [f64; 2],
}

impl NaiveBayes {
    pub fn new(features: usize, smoothing: f32) -> Self {
        let counts = vec![[0.0; 2]; features];
        Self { smoothing: smoothing.into(), counts, totals: [0.0; 2], texts: [0.0; 2] }
    }

    pub fn count(&mut self, x: &[(u32, f32)], positive: bool) {
        let y = usize::from(positive);
        self.texts[y] += 1.0;
        for &(j, count) in x {
            self.counts[j as usize][y] += f64::from(count);
            self.totals[y] += f64::from(count);
        }
    }

    /// `p(y)`
    pub fn prior(&self, y: usize) -> f64 {
        self.texts[y] / (self.texts[0] + self.texts[1])
    }

    /// `p(j | y)`
    pub fn likelihood(&self, j: usize, y: usize) -> f64 {
        let all = self.totals[y] + self.smoothing * self.counts.len() as f64;
        (self.counts[j][y] + self.smoothing) / all
    }

    /// `ln p(x, y)`
    pub fn log_joint(&self, x: &[(u32, f32)], y: usize) -> f64 {
        let term =
            |&(j, count): &(u32, f32)| f64::from(count) * libm::log(self.likelihood(j as usize, y));
        libm::log(self.prior(y)) + x.iter().map(term).sum::<f64>()
    }

    pub fn linear(&self) -> Linear {
        let weight = |j| libm::log(self.likelihood(j, 1) / self.likelihood(j, 0)) as f32;
        Linear {
            weights: (0..self.counts.len()).map(weight).collect(),
            bias: libm::log(self.prior(1) / self.prior(0)) as f32,
        }
    }
}

#[cfg(test)]
mod tests {
    use linalg::Random;

    use super::*;

    #[test]
    fn the_linear_score_is_the_log_odds() {
        let mut random = Random::new(1);
        let mut text = || (0..8).map(|j| (j, random.below(4) as f32)).collect::<Vec<_>>();
        let mut bayes = NaiveBayes::new(8, 0.5);
        (0..30).for_each(|i| bayes.count(&text(), i % 3 == 0));
        for y in 0..2 {
            assert!(((0..8).map(|j| bayes.likelihood(j, y)).sum::<f64>() - 1.0).abs() < 1e-12);
        }
        for x in (0..20).map(|_| text()) {
            let joint = |y| {
                let draws = x.iter().map(|&(j, n)| bayes.likelihood(j as usize, y).powi(n as i32));
                bayes.prior(y) * draws.product::<f64>()
            };
            let log_odds = (joint(1) / joint(0)).ln();
            assert!((f64::from(bayes.linear().log_odds(&x)) - log_odds).abs() < 1e-5);
            assert!((bayes.log_joint(&x, 1) - joint(1).ln()).abs() < 1e-9);
        }
    }
}

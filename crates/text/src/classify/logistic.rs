//! Logistic regression, fitted by coordinate descent.
//!
//! With scores `sᵢ = w·xᵢ + b`, predictions `pᵢ = σ(sᵢ)` and labels `yᵢ` of 0 or 1, it lowers
//!
//! ```text
//! mean −ln p(yᵢ | xᵢ)  +  λ Σ |wⱼ|  (L1)     or     +  ½ λ Σ wⱼ²  (L2)
//! ```
//!
//! Near the current weights the loss is a parabola in any one `wⱼ`, with slope and curvature
//!
//! ```text
//! g = mean (pᵢ − yᵢ) xᵢⱼ          h = mean pᵢ (1 − pᵢ) xᵢⱼ²
//! ```
//!
//! so each weight in turn can jump to the bottom of its parabola plus its penalty. That needs no
//! learning rate, suits raw counts as well as TF-IDF, and lands L1's weights on exactly 0.

use linalg::{Flow, Random, SparseMatrix, math, vector};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::Linear;

/// The fit is done when an epoch lowers the objective by less than this share of it.
const TOLERANCE: f64 = 2e-4;
/// Keeps a jump finite where every prediction is already certain.
const LEAST_CURVATURE: f32 = 1e-4;

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Penalty {
    #[strum(message = "L1")]
    L1,
    #[strum(message = "L2")]
    L2,
}

impl Penalty {
    fn of(self, weight: f32) -> f32 {
        match self {
            Self::L1 => weight.abs(),
            Self::L2 => 0.5 * weight * weight,
        }
    }

    /// The `v` that minimises `g (v − w) + ½ h (v − w)² + λ penalty(v)`.
    fn minimise(self, lambda: f32, w: f32, g: f32, h: f32) -> f32 {
        let pull = h * w - g;
        match self {
            Self::L1 if pull.abs() <= lambda => 0.0,
            Self::L1 => (pull - lambda.copysign(pull)) / h,
            Self::L2 => pull / (h + lambda),
        }
    }
}

pub struct LogisticRegression {
    pub model: Linear,
    pub penalty: Penalty,
    /// `λ`, above 0. It may change between epochs.
    pub strength: f32,
    /// Row `j` lists the texts that have feature `j`.
    columns: SparseMatrix,
    labels: Vec<bool>,
    /// `sᵢ`
    scores: Vec<f32>,
    random: Random,
}

impl LogisticRegression {
    /// `texts` has each text's `x` as a row.
    pub fn new(
        texts: &SparseMatrix,
        labels: Vec<bool>,
        (penalty, strength): (Penalty, f32),
        random: Random,
    ) -> Self {
        let model = Linear { weights: vec![0.0; texts.columns()], bias: 0.0 };
        let scores = vec![0.0; labels.len()];
        Self { model, penalty, strength, columns: texts.transposed(), labels, scores, random }
    }

    /// Updates every weight once. It is done when the objective has almost stopped falling.
    pub fn epoch(&mut self) -> Flow {
        let before = self.objective();
        let (mut target, mut scores) = self.bottom_of_parabolas();
        // Far from the current weights the parabolas are wrong, so halve the move until it helps.
        for _ in 0..20 {
            let after = self.objective_at(&target, &scores);
            if after <= before {
                (self.model, self.scores) = (target, scores);
                return Flow::done_if(before - after < TOLERANCE * after);
            }
            halve(&mut target.weights, &self.model.weights);
            halve(&mut scores, &self.scores);
            target.bias = 0.5 * (target.bias + self.model.bias);
        }
        Flow::Done
    }

    fn bottom_of_parabolas(&mut self) -> (Linear, Vec<f32>) {
        let n = self.labels.len() as f32;
        // Each text's share of `g` and of `h`.
        let share = |(&s, &y): (&f32, &bool)| {
            let p = math::sigmoid(s);
            ((p - f32::from(y)) / n, (p * (1.0 - p)).max(LEAST_CURVATURE) / n)
        };
        let mut shares: Vec<(f32, f32)> = self.scores.iter().zip(&self.labels).map(share).collect();
        let (mut model, mut scores) = (self.model.clone(), self.scores.clone());
        let mut step = |column: &[(u32, f32)], w: &mut f32, lambda: f32| {
            let (mut g, mut h) = (0.0, 0.0);
            for &(i, x) in column {
                let (slope, curvature) = shares[i as usize];
                g += slope * x;
                h += curvature * x * x;
            }
            let change = if h > 0.0 { self.penalty.minimise(lambda, *w, g, h) - *w } else { 0.0 };
            if change != 0.0 {
                *w += change;
                for &(i, x) in column {
                    let (slope, curvature) = &mut shares[i as usize];
                    *slope += *curvature * change * x;
                    scores[i as usize] += change * x;
                }
            }
        };
        // Common words go together, and a fixed order would zigzag between them.
        let mut order: Vec<usize> = (0..model.weights.len()).collect();
        self.random.shuffle(&mut order);
        for j in order {
            step(self.columns.row(j), &mut model.weights[j], self.strength);
        }
        // The bias is the weight of a feature that every text has, and pays no penalty.
        let ones: Vec<_> = (0..self.labels.len() as u32).map(|i| (i, 1.0)).collect();
        step(&ones, &mut model.bias, 0.0);
        (model, scores)
    }

    /// The mean loss plus the penalty.
    pub fn objective(&self) -> f64 {
        self.objective_at(&self.model, &self.scores)
    }

    fn objective_at(&self, model: &Linear, scores: &[f32]) -> f64 {
        let loss = |(&s, &y): (&f32, &bool)| f64::from(math::softplus(if y { -s } else { s }));
        let losses: f64 = scores.iter().zip(&self.labels).map(loss).sum();
        let penalties: f64 = model.weights.iter().map(|&w| f64::from(self.penalty.of(w))).sum();
        losses / scores.len() as f64 + f64::from(self.strength) * penalties
    }

    /// On the texts that it is fitted to.
    pub fn accuracy(&self) -> f32 {
        let right = self.scores.iter().zip(&self.labels).filter(|&(&s, &y)| (s >= 0.0) == y);
        right.count() as f32 / self.labels.len() as f32
    }
}

/// Brings `to` half-way back to `from`.
fn halve(to: &mut [f32], from: &[f32]) {
    vector::add_scaled(to, 1.0, from);
    vector::scale(to, 0.5);
}

#[cfg(test)]
mod tests {
    use linalg::Matrix;

    use super::*;

    fn fitted(penalty: Penalty, strength: f32) -> (Linear, Matrix, Vec<bool>) {
        let mut random = Random::new(1);
        let texts = Matrix::from_fn(200, 12, |_, _| random.below(5).saturating_sub(2) as f32);
        let label = |x: &[f32]| x[0] - x[1] + 0.5 * x[2] + random.normal() > 0.0;
        let labels: Vec<bool> = texts.each_row().map(label).collect();
        let sparse = SparseMatrix::from_dense(&texts);
        let mut fit = LogisticRegression::new(&sparse, labels.clone(), (penalty, strength), random);
        for _ in 0..200 {
            let before = fit.objective();
            fit.epoch();
            assert!(fit.objective() <= before);
        }
        (fit.model, texts, labels)
    }

    #[test]
    fn no_nudge_to_a_fitted_parameter_lowers_the_objective() {
        for penalty in [Penalty::L1, Penalty::L2] {
            let (model, texts, labels) = fitted(penalty, 0.02);
            let objective = |Linear { weights, bias }: &Linear| {
                let mut total = weights.iter().map(|&w| 0.02 * f64::from(penalty.of(w))).sum();
                for (x, &y) in texts.each_row().zip(&labels) {
                    let p = 1.0 / (1.0 + f64::from(-vector::dot(x, weights) - bias).exp());
                    total -= if y { p } else { 1.0 - p }.ln() / 200.0;
                }
                total
            };
            for (j, nudge) in (0..13).flat_map(|j| [(j, -0.005), (j, 0.005)]) {
                let mut nudged = model.clone();
                *nudged.weights.get_mut(j).unwrap_or(&mut nudged.bias) += nudge;
                let (moved, best): (f64, f64) = (objective(&nudged), objective(&model));
                assert!(moved > best, "{penalty:?}, parameter {j}");
            }
        }
    }

    #[test]
    fn l2_shrinks_the_weights_and_l1_makes_them_vanish() {
        let path = |penalty| [0.001, 0.05, 1.0].map(|strength| fitted(penalty, strength).0);
        let [weak, middling, strong] = path(Penalty::L1).map(|model| model.nonzero());
        assert!(weak > middling && middling >= 2 && strong == 0, "{weak} {middling} {strong}");
        let l2 = path(Penalty::L2);
        assert!(l2.iter().all(|model| model.nonzero() == 12));
        assert!(l2.is_sorted_by_key(|model| -vector::length(&model.weights)));
    }
}

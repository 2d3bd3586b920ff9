//! From scores to predictions, and how wrong the predictions are.
//!
//! With scores `s`, predictions `p` and targets `y`:
//!
//! | loss          | `L`               | `∂L/∂s`                     |
//! | ------------- | ----------------- | --------------------------- |
//! | cross-entropy | `−ln p(y)`        | `p − y`                     |
//! | squared       | `½ Σ (pⱼ − yⱼ)²`  | `p − y`, through the output |

use linalg::{Matrix, math, vector};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// What the scores mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Output {
    /// One score, for two classes. The target is 0 or 1.
    Sigmoid,
    /// One score for each class. The target is one-hot.
    Softmax,
    /// The scores are the prediction: regression.
    Linear,
}

impl Output {
    /// The prediction for one example's scores.
    pub fn prediction(self, scores: &[f32]) -> Vec<f32> {
        let mut prediction = Matrix::default();
        self.predict(&Matrix::from_rows([scores]), &mut prediction);
        prediction.into_values()
    }

    pub(crate) fn predict(self, scores: &Matrix, predictions: &mut Matrix) {
        predictions.reshape(scores.rows(), scores.columns());
        predictions.values_mut().copy_from_slice(scores.values());
        match self {
            Self::Sigmoid => {
                predictions.values_mut().iter_mut().for_each(|s| *s = math::sigmoid(*s))
            }
            Self::Softmax => predictions.each_row_mut().for_each(math::softmax),
            Self::Linear => {}
        }
    }

    /// The class that a prediction, or a target, stands for. For regression it is the sign.
    pub fn class(self, prediction: &[f32]) -> usize {
        match self {
            Self::Sigmoid => usize::from(prediction[0] >= 0.5),
            Self::Softmax => vector::argmax(prediction),
            Self::Linear => usize::from(prediction[0] >= 0.0),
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
#[strum(serialize_all = "kebab-case")]
pub enum Loss {
    /// The negative log-likelihood. For a linear output, with Gaussian noise, it is the squared loss.
    #[strum(message = "Cross-entropy")]
    CrossEntropy,
    #[strum(message = "Squared")]
    Squared,
}

impl Loss {
    /// `L` for one example. Cross-entropy comes from the scores, because `p` can round to 0.
    pub(crate) fn value(self, output: Output, s: &[f32], p: &[f32], y: &[f32]) -> f32 {
        match (self, output) {
            (Self::CrossEntropy, Output::Sigmoid) => {
                y[0] * math::softplus(-s[0]) + (1.0 - y[0]) * math::softplus(s[0])
            }
            (Self::CrossEntropy, Output::Softmax) => math::log_sum_exp(s) - vector::dot(y, s),
            _ => 0.5 * vector::squared_distance(p, y),
        }
    }

    /// `∂L/∂s` for one example.
    #[inline]
    pub(crate) fn gradient(self, output: Output, p: &[f32], y: &[f32], gradient: &mut [f32]) {
        for ((gradient, p), y) in gradient.iter_mut().zip(p).zip(y) {
            *gradient = p - y;
        }
        match (self, output) {
            (Self::Squared, Output::Sigmoid) => gradient[0] *= p[0] * (1.0 - p[0]),
            (Self::Squared, Output::Softmax) => {
                let shared = vector::dot(gradient, p);
                gradient.iter_mut().zip(p).for_each(|(error, p)| *error = p * (*error - shared));
            }
            _ => {}
        }
    }
}

/// How a network does on some examples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The mean over the examples, without any penalty on the weights.
    pub loss: f32,
    /// The share classified correctly.
    pub accuracy: f32,
}

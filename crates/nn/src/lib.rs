//! Neural networks, from the perceptron to the digit classifier.
//!
//! Start at [`Network`], then read [`backpropagate`]. [`Pass`] is its fast version, and [`Trainer`]
//! takes a step of gradient descent. A batch is a matrix with one example a row.

mod activation;
mod backprop;
pub mod depth;
pub mod digits;
pub mod exercise;
pub mod gradient;
mod loss;
mod network;
mod optimiser;
pub mod perceptron;
mod plain_backprop;
pub mod plane;
mod released;
pub mod restaurants;
mod scaling;
mod trainer;

pub use activation::Activation;
pub use backprop::{Gradient, Pass};
pub use loss::{Loss, Output, Score};
pub use network::{Layer, Network};
pub use optimiser::{Method, Optimiser};
pub use plain_backprop::backpropagate;
pub use scaling::Scaling;
pub use trainer::{Regularisation, Trainer};

//! Feature engineering against feature learning, on made-up restaurants.
//!
//! Three models predict a restaurant's popularity from the same six facts `x`:
//!
//! ```text
//! raw inputs     ŷ = w·x + b
//! hand-made      ŷ = w·f(x) + b              f is HandMadeFeatures: three sub-scores
//! learned        ŷ = w·tanh(b′ + W x) + b    a FeatureLearner finds W
//! ```

mod data;
mod fit;
mod hand_made;
mod learner;

pub use data::{CODES, Dataset, Encoding, Restaurant};
pub use fit::{Linear, correlation, r_squared};
pub use hand_made::{Combination, Curve, HandMadeFeatures, SubScore};
pub use learner::{FeatureLearner, hidden_outputs};

#[allow(deprecated)]
pub use crate::released::restaurants::*;

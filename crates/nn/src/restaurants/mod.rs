//! Feature engineering against feature learning, on made-up restaurants.
//!
//! Three models predict a restaurant's popularity from the same six facts `x`:
//!
//! ```text
//! raw inputs     ŷ = w·x + b
//! hand-made      ŷ = w·f(x) + b              f is a Recipe for three sub-scores
//! learned        ŷ = w·tanh(b′ + W x) + b    a Learner finds W
//! ```

mod data;
mod fit;
mod learner;
mod recipe;

pub use data::{CODES, Encoding, Restaurant, Town};
pub use fit::{Linear, correlation, r_squared};
pub use learner::{Learner, hidden_outputs};
pub use recipe::{Blend, Combination, Curve, Recipe};

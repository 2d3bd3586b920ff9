//! What a gradient is, on a network that is small enough to check by hand.
//!
//! A [`LossSurface`] is the loss as a function of one or two weights. A [`Chain`] is the chain rule
//! from one weight to the loss.

mod chain;
mod surface;

pub use chain::Chain;
pub use surface::{LossSurface, Weight};

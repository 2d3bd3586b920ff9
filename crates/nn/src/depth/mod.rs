//! What depth does to a network: without a bend it adds nothing ([`Stack`]), and with one it
//! shrinks or swells the gradient at every layer ([`Probe`]).

mod collapse;
mod gradients;

pub use collapse::Stack;
pub use gradients::{FLAT, Initialisation, LayerReading, Probe, Profile};

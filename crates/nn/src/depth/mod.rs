//! What depth does to a network: with a linear activation it adds nothing ([`Stack`]), and every
//! layer makes the gradient smaller or larger ([`Probe`]).

mod collapse;
mod gradients;

#[allow(deprecated)]
pub use crate::released::LayerReading;
pub use collapse::Stack;
pub use gradients::{FLAT, Initialisation, LayerStatistics, Probe, Profile};

//! The `activations` lab: linear layers, the activation functions, and gradients in deep networks.

pub mod job;
mod settings;
#[cfg(feature = "view")]
pub mod view;

pub use job::messages::{BOUNDS, ProbeTask, StackSnapshot, StackTask};
pub use settings::{ActivationsSettings, MAX_DEPTH, MAX_LAYERS, MAX_UNITS, REACH, Tab};

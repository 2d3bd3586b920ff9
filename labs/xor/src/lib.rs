//! The `xor` lab: a small network learns from points in the plane.

pub mod job;
mod settings;
pub mod small_network;
#[cfg(feature = "view")]
pub mod view;

pub use job::snapshot::{Answer, Command, Outcome, PlaneSnapshot, Query, Scene};
pub use job::task::{DataPlan, Edit, Model, PlaneTask, SEEDS, Source, Stop, SweepTask, Training};
pub use settings::{GradientSettings, Speed, Tab, XorSettings, limits, parse_layers, show_layers};

//! The `xor` lab: a small network learns from points in the plane.

pub mod job;
mod settings;
mod snapshot;
mod task;
#[cfg(feature = "view")]
pub mod view;

pub use settings::{Speed, Tab, XorSettings, limits, parse_layers, show_layers};
pub use snapshot::{Answer, Command, Outcome, PlaneSnapshot, Query, Scene};
pub use task::{DataPlan, Edit, Model, PlaneTask, SEEDS, Source, Stop, SweepTask, Training};

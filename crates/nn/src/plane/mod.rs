//! Learning from points in the plane, where everything that a network does can be drawn.
//!
//! A [`DataSet`] gives [`Point`]s, an [`Encoder`] turns them into [`Examples`], and a [`Learner`]
//! goes through those an epoch at a time. The other files look inside the network that results.

mod data;
mod diagnosis;
mod encoder;
mod field;
mod learner;
mod trace;
mod warp;

pub use data::{Bounds, DataSet, EXTENT, Goal, Point};
pub use diagnosis::{Diagnosis, Flatness, Losses, diagnose, diagnose_since};
pub use encoder::{Encoder, Feature};
pub use field::{Grid, UnitMap};
pub use learner::{Examples, Fit, Learner};
pub use trace::Trace;
pub use warp::{MESH_SAMPLES, Space, View, spaces};

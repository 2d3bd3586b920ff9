//! What the page asks of the jobs, and what they send back.

mod extrinsic;
mod scores;

pub use extrinsic::*;
pub use scores::*;

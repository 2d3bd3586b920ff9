//! The lab's jobs.

mod own;
mod restaurants;
mod table;
pub(crate) mod tasks;

pub use restaurants::RestaurantJob;
use runtime::Entry;

pub const JOBS: &[Entry] = &[Entry::of::<RestaurantJob>(), Entry::of::<own::TableJob>()];

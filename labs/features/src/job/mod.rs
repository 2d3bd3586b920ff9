//! The lab's jobs.

mod own;
mod restaurants;
mod table;
pub(crate) mod tasks;

pub use own::TableJob;
pub use restaurants::RestaurantJob;
use runtime::Entry;
pub use table::split_rows;

pub const JOBS: &[Entry] = &[Entry::of::<RestaurantJob>(), Entry::of::<TableJob>()];

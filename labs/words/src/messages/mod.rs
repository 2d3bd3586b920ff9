//! What the page asks of the jobs, and what they send back.

mod explore;
mod map;

use embed::explore::Obscenities;
pub use explore::*;
pub use map::*;

/// The inputs of a task that may hide obscenities.
fn inputs(vectors: &str, has_list: bool) -> Vec<String> {
    [vectors].into_iter().chain(has_list.then_some(Obscenities::ID)).map(String::from).collect()
}

//! Which challenges the student has solved, and how.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::Lab;
use crate::watched::{Watched, use_watch};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The option that the student chose.
    pub prediction: Option<usize>,
    /// The lab's query at the moment it was solved.
    pub solution: Option<String>,
}

thread_local! {
    /// By `<lab>/<challenge>`.
    static ATTEMPTS: Watched<BTreeMap<String, Attempt>> = Watched::default();
}

pub fn attempt(lab: &str, challenge: &str) -> Attempt {
    ATTEMPTS.with(|attempts| {
        attempts.get().get(&format!("{lab}/{challenge}")).cloned().unwrap_or_default()
    })
}

pub fn record(lab: &str, challenge: &str, attempt: Attempt) {
    ATTEMPTS.with(|attempts| {
        attempts.change(|attempts| attempts.insert(format!("{lab}/{challenge}"), attempt))
    });
}

pub fn solved(lab: &Lab) -> usize {
    lab.challenges
        .iter()
        .filter(|challenge| attempt(lab.key, challenge.id).solution.is_some())
        .count()
}

/// Redraws the component when there is progress.
#[hook]
pub fn use_progress() {
    use_watch(&ATTEMPTS);
}

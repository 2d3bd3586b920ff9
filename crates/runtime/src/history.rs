//! A curve that stays small however long a run goes on.

use serde::{Deserialize, Serialize};

const CAPACITY: usize = 400;

/// Values at evenly spaced steps. When it is full, every other one goes and the spacing doubles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History<T> {
    spacing: u32,
    entries: Vec<(u32, T)>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { spacing: 1, entries: Vec::new() }
    }
}

impl<T> History<T> {
    /// Whether [`Self::record`] would keep this step, so that measuring it is worth the time.
    pub fn wants(&self, step: u32) -> bool {
        step.is_multiple_of(self.spacing)
    }

    /// Steps must rise.
    pub fn record(&mut self, step: u32, value: T) {
        if self.wants(step) {
            self.entries.push((step, value));
        }
        if self.entries.len() > CAPACITY {
            self.spacing *= 2;
            self.entries.retain(|(step, _)| step.is_multiple_of(self.spacing));
        }
    }

    /// Forgets this step and those after it.
    pub fn rewind(&mut self, step: u32) {
        self.entries.retain(|&(recorded, _)| recorded < step);
    }

    pub fn entries(&self) -> &[(u32, T)] {
        &self.entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_is_thinned_evenly() {
        let mut history = History::default();
        (0..10_000).for_each(|step| history.record(step, ()));
        let steps: Vec<u32> = history.entries().iter().map(|&(step, ())| step).collect();
        assert_eq!(steps, (0..10_000).step_by(32).collect::<Vec<_>>());
    }
}

//! The checkpoints that a run can be rewound to.

use super::run::Checkpoint;

const MOST_CHECKPOINTS: usize = 250;
/// All the checkpoints together hold about this many parameters at most, and as many of each of the
/// optimiser's averages.
const MOST_PARAMETERS: usize = 1_000_000;

/// Evenly spaced checkpoints, and perhaps the latest one too. When it is full, every other one goes.
pub struct Timeline {
    checkpoints: Vec<Checkpoint>,
    spacing: u32,
    capacity: usize,
}

impl Timeline {
    pub fn new(parameters: usize) -> Self {
        let capacity = (MOST_PARAMETERS / parameters).clamp(16, MOST_CHECKPOINTS);
        Self { checkpoints: Vec::new(), spacing: 1, capacity }
    }

    pub fn wants(&self, epoch: u32) -> bool {
        epoch.is_multiple_of(self.spacing)
    }

    /// Makes this the last checkpoint.
    pub fn keep(&mut self, checkpoint: Checkpoint) {
        if self.checkpoints.len() > self.capacity {
            self.spacing *= 2;
        }
        self.checkpoints.retain(|kept| {
            kept.epoch < checkpoint.epoch && kept.epoch.is_multiple_of(self.spacing)
        });
        self.checkpoints.push(checkpoint);
    }

    pub fn forget_after(&mut self, epoch: u32) {
        self.checkpoints.retain(|kept| kept.epoch <= epoch);
    }

    /// The checkpoint at a place, or the last one.
    pub fn get(&self, place: usize) -> Option<Checkpoint> {
        self.checkpoints.get(place).or(self.checkpoints.last()).cloned()
    }

    pub fn reaches(&self, epoch: u32) -> bool {
        self.checkpoints.last().is_some_and(|last| last.epoch >= epoch)
    }

    /// Where an epoch is, and the last place. An epoch past every checkpoint has a place of its own.
    pub fn place(&self, epoch: u32) -> [usize; 2] {
        let place = self.checkpoints.partition_point(|kept| kept.epoch < epoch);
        [place, place.max(self.checkpoints.len().saturating_sub(1))]
    }
}

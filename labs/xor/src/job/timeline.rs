//! The moments that a run can be rewound to.

use super::run::Moment;

const MOST_MOMENTS: usize = 250;
/// All the moments together hold about this many parameters at most, and as many of each of the
/// optimiser's averages.
const MOST_PARAMETERS: usize = 1_000_000;

/// Evenly spaced moments, and perhaps the latest one too. When it is full, every other one goes.
pub struct Timeline {
    moments: Vec<Moment>,
    spacing: u32,
    capacity: usize,
}

impl Timeline {
    pub fn new(parameters: usize) -> Self {
        let capacity = (MOST_PARAMETERS / parameters).clamp(16, MOST_MOMENTS);
        Self { moments: Vec::new(), spacing: 1, capacity }
    }

    pub fn wants(&self, epoch: u32) -> bool {
        epoch.is_multiple_of(self.spacing)
    }

    /// Makes this the last moment.
    pub fn keep(&mut self, moment: Moment) {
        if self.moments.len() > self.capacity {
            self.spacing *= 2;
        }
        self.moments
            .retain(|kept| kept.epoch < moment.epoch && kept.epoch.is_multiple_of(self.spacing));
        self.moments.push(moment);
    }

    pub fn forget_after(&mut self, epoch: u32) {
        self.moments.retain(|kept| kept.epoch <= epoch);
    }

    /// The moment at a place, or the last one.
    pub fn get(&self, place: usize) -> Option<Moment> {
        self.moments.get(place).or(self.moments.last()).cloned()
    }

    pub fn reaches(&self, epoch: u32) -> bool {
        self.moments.last().is_some_and(|last| last.epoch >= epoch)
    }

    /// Where an epoch is, and the last place. An epoch past every moment has a place of its own.
    pub fn place(&self, epoch: u32) -> [usize; 2] {
        let place = self.moments.partition_point(|kept| kept.epoch < epoch);
        [place, place.max(self.moments.len().saturating_sub(1))]
    }
}

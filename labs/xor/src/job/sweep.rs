//! The same run from one seed after another.

use nn::plane::Grid;
use runtime::{Flow, Inputs, Job, JobError, Progress};

use super::PlaneError;
use super::run::Run;
use crate::{Outcome, SweepTask};

const FIELD_SIDE: usize = 32;

pub struct SweepJob {
    run: Run,
    seeds: Vec<u32>,
    outcomes: Vec<Outcome>,
    field: Grid,
}

impl Job for SweepJob {
    type Task = SweepTask;

    fn new(SweepTask { run, seeds }: SweepTask, inputs: Inputs) -> Result<Self, JobError> {
        let mut run = Run::new(run, inputs)?;
        run.restart(seeds.first().copied().unwrap_or_default());
        let field = Grid::new(FIELD_SIDE, run.scene.bounds, &run.scene.encoder);
        Ok(Self { run, seeds, outcomes: Vec::new(), field })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let fits = match self.run.next_epoch() {
            Ok(()) if !self.run.is_over() => return Ok(Flow::Continue),
            Ok(()) => self.run.fits(),
            // One seed that diverges is a result, not the end of the sweep.
            Err(PlaneError::Diverged { .. }) => [None; 2],
            Err(error) => return Err(error.into()),
        };
        let [training, test] = fits.map(|fit| fit.filter(|fit| fit.loss.is_finite()));
        let (seed, epochs) = (self.run.task.seed, self.run.epoch);
        let field = self.field.predictions(self.run.network());
        self.outcomes.push(Outcome { seed, epochs, training, test, field });
        let Some(&next) = self.seeds.get(self.outcomes.len()) else { return Ok(Flow::Done) };
        self.run.restart(next);
        Ok(Flow::Continue)
    }

    fn snapshot(&mut self) -> Vec<Outcome> {
        self.outcomes.clone()
    }

    fn progress(&self) -> Progress {
        let within = self.run.epoch as f32 / self.run.task.training.epochs as f32;
        let share = (self.outcomes.len() as f32 + within) / self.seeds.len() as f32;
        Progress::new("Many seeds", share.min(1.0))
    }

    fn answer(&mut self, (): ()) {}
}

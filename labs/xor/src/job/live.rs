//! The run that a student watches, rewinds and edits.

use formats::packed;
use nn::plane::{self, Flatness, Grid, Losses, Trace};
use runtime::{Choice, Count, Flow, History, Inputs, Job, JobError, Kind, Made, Progress};

use super::run::{self, Run};
use super::timeline::Timeline;
use crate::{Answer, Command, Edit, PlaneSnapshot, PlaneTask, Query, Source, Training};

const FIELD_SIDE: usize = 80;
const POINTS_DRAWN: usize = 10_000;
const POINTS_WARPED: usize = 400;

pub struct PlaneJob {
    run: Run,
    curve: History<Losses>,
    timeline: Timeline,
    /// Once the run has been rewound, the furthest epoch that it had reached, with its losses.
    furthest: Option<(u32, Option<Losses>)>,
    /// The epochs at which weights or points were changed by hand, with the losses just afterwards.
    changes: Vec<(u32, Losses)>,
    field: Grid,
    unit_grid: Grid,
    altered: bool,
    has_failed: bool,
    made: Vec<Made>,
}

impl PlaneJob {
    /// Puts this epoch on the curve and on the timeline, if they want it. Once the loss has
    /// overflowed it does neither, and returns false.
    fn record(&mut self) -> bool {
        let epoch = self.run.epoch;
        let (plotted, kept) = (self.curve.wants(epoch), self.timeline.wants(epoch));
        if (plotted || kept || self.run.is_over())
            && let Some(losses) = run::losses(self.run.fits())
        {
            if !losses.training.is_finite() && epoch > 0 {
                return false;
            }
            self.curve.record(epoch, losses);
        }
        if kept {
            self.timeline.keep(self.run.checkpoint());
        }
        true
    }

    /// Going on from a rewound run replaces what came after.
    fn drop_later_epochs(&mut self) {
        if self.furthest.take().is_some() {
            self.curve.rewind(self.run.epoch + 1);
            self.timeline.forget_after(self.run.epoch);
            self.changes.retain(|&(epoch, _)| epoch <= self.run.epoch);
        }
    }

    fn record_change(&mut self) {
        let epoch = self.run.epoch;
        self.changes.retain(|&(earlier, _)| earlier < epoch);
        self.changes.extend(run::losses(self.run.fits()).map(|losses| (epoch, losses)));
    }

    fn seek(&mut self, place: usize) {
        if self.furthest.is_none() {
            self.furthest = Some((self.run.epoch, run::losses(self.run.fits())));
            if !self.timeline.reaches(self.run.epoch) {
                self.timeline.keep(self.run.checkpoint());
            }
        }
        if let Some(checkpoint) = self.timeline.get(place) {
            self.run.return_to(checkpoint);
        }
    }

    /// The curve up to an epoch whose losses it may not have kept.
    fn curve_until(&self, (epoch, losses): (u32, Option<Losses>)) -> Vec<(u32, Losses)> {
        let earlier = self.curve.entries().iter().copied().filter(|&(at, _)| at < epoch);
        earlier.chain(losses.map(|losses| (epoch, losses))).collect()
    }

    fn save(&mut self) {
        let Run { task, scene, epoch, .. } = &self.run;
        let network = self.run.network();
        let shape: Vec<_> = network.widths().iter().map(usize::to_string).collect();
        let data = match task.data.source {
            Source::Toy(data) => data.label().to_owned(),
            Source::Own(_) => scene.axes.join(" and "),
        };
        let (seed, inputs) = (task.seed, scene.describe_encoding());
        let provenance =
            format!("Trained on {data} for {epoch} epochs from seed {seed}. Inputs: {inputs}.");
        let name = format!("{} network on {data}, epoch {epoch}", shape.join("-"));
        self.made.push(Made {
            kind: Kind::Network,
            name,
            provenance,
            bytes: packed::pack(network),
        });
    }

    /// Whether the run can go on under a changed task: with other steps, more points or new edits.
    fn can_continue_with(&self, new: &PlaneTask) -> bool {
        let old = &self.run.task;
        let stays_finished = self.run.is_over() && !new.training.has_same_steps(&old.training);
        let ends_later = new.training.epochs >= self.run.epoch;
        new.has_same_start(old) && !stays_finished && ends_later
    }
}

impl Job for PlaneJob {
    type Task = PlaneTask;

    fn new(task: PlaneTask, inputs: Inputs) -> Result<Self, JobError> {
        let run = Run::new(task, inputs)?;
        let grid = |side| Grid::new(side, run.scene.bounds, &run.scene.encoder);
        // The more units there are, the smaller each is drawn.
        let unit_side = match run.network().widths().iter().sum() {
            ..=40_usize => 36,
            41..=160 => 20,
            _ => 12,
        };
        let mut job = Self {
            curve: History::default(),
            timeline: Timeline::new(run.network().parameters()),
            furthest: None,
            changes: Vec::new(),
            field: grid(FIELD_SIDE),
            unit_grid: grid(unit_side),
            altered: false,
            has_failed: false,
            made: Vec::new(),
            run,
        };
        job.record();
        Ok(job)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        self.drop_later_epochs();
        let mut outcome = self.run.next_epoch();
        if outcome.is_ok() && !self.record() {
            outcome = Err(self.run.diverged());
        }
        if self.run.task.edits.iter().any(|edit| edit.epoch == self.run.epoch) {
            self.record_change();
        }
        self.has_failed = outcome.is_err();
        // The picture stays at the last checkpoint whose numbers were finite.
        if self.has_failed
            && let Some(checkpoint) = self.timeline.get(usize::MAX)
        {
            self.curve.rewind(checkpoint.epoch + 1);
            self.run.return_to(checkpoint);
        }
        Ok(outcome.map(|()| Flow::done_if(self.run.is_over()))?)
    }

    fn snapshot(&mut self) -> PlaneSnapshot {
        let mut flatness = Flatness::new(self.run.network());
        let Run { learner, training, test, .. } = &mut self.run;
        let training = learner.fit_watching(training, &mut |pass| flatness.count(pass));
        let test = learner.fit(test);
        let so_far = self.curve_until((self.run.epoch, run::losses([training, test])));
        let Run { task, scene, epoch, stopped, .. } = &self.run;
        let network = self.run.network();
        let last_change = self.changes.iter().rfind(|(at, _)| at <= epoch).or(so_far.first());
        let diagnoses = last_change
            .zip(training)
            .map(|(&change, fit)| plane::diagnose_since(change, &so_far, fit, &flatness));
        PlaneSnapshot {
            epoch: *epoch,
            network: network.clone(),
            scene: scene.thinned(POINTS_DRAWN),
            counts: [scene.training.len(), scene.test.len()],
            training,
            test,
            diagnoses: diagnoses.unwrap_or_default(),
            curve: self.furthest.map_or(so_far, |furthest| self.curve_until(furthest)),
            timeline: self.timeline.place(*epoch),
            field: self.field.predictions(network),
            maps: self.unit_grid.unit_maps(network),
            stopped: *stopped,
            altered: self.altered,
            stray_edits: task.edits.iter().filter(|edit| !run::has(network, edit)).count(),
        }
    }

    fn progress(&self) -> Progress {
        match self.run.stopped {
            true => Progress::new("Stopped early, at epoch", 1.0),
            false => Progress::counting("Epoch", self.count()),
        }
    }

    fn count(&self) -> Count {
        Some([self.run.epoch as usize, self.run.task.training.epochs as usize])
    }

    fn answer(&mut self, query: Query) -> Answer {
        let (network, Training { loss, rate, .. }) = (self.run.network(), self.run.task.training);
        match query {
            Query::Spaces => {
                let scene = self.run.scene.thinned(POINTS_WARPED);
                let places: Vec<_> = scene.training.iter().map(|point| point.at).collect();
                let spaces = plane::spaces(network, &scene.encoder, scene.bounds, &places);
                Answer::Spaces(scene.into(), spaces)
            }
            Query::Start => Answer::Start(self.run.scene.clone().into(), self.run.first_network()),
            Query::Trace(point) => {
                let example = self.run.scene.encoder.examples(&[point]);
                Answer::Trace(Trace::new(network, loss, rate, &example).into())
            }
        }
    }

    fn command(&mut self, command: Command) -> Result<Option<Flow>, JobError> {
        match command {
            Command::Seek(place) => self.seek(place),
            Command::Save => self.save(),
        }
        Ok((command != Command::Save).then(|| Flow::done_if(self.run.is_over())))
    }

    fn retune(&mut self, task: PlaneTask) -> Option<Flow> {
        if self.has_failed || !self.can_continue_with(&task) {
            return None;
        }
        // The only way to take an edit back is to go back to before it.
        let is_undone = |old: &&Edit| !task.edits.iter().any(|new| new.replaces(old));
        let undone = self.run.task.edits.iter().filter(is_undone).map(|edit| edit.epoch).min();
        if let Some(epoch) = undone.filter(|&epoch| epoch <= self.run.epoch) {
            self.seek(self.timeline.place(epoch)[0].checked_sub(1)?);
        }
        let epoch = self.run.epoch;
        let old = std::mem::replace(&mut self.run.task, task);
        let Run { task: new, learner, stopped, .. } = &mut self.run;
        *stopped &=
            (new.training.stop, new.training.goal) == (old.training.stop, old.training.goal);
        let differs = new.data != old.data || !new.training.has_same_steps(&old.training);
        self.altered = epoch > 0 && (self.altered || differs);
        for edit in new.edits.iter().filter(|e| e.epoch <= epoch && !old.edits.contains(e)) {
            run::set(&mut learner.trainer.network, edit);
            self.altered |= edit.epoch < epoch;
        }
        let is_changed = new.data != old.data || new.edits.iter().any(|e| !old.edits.contains(e));
        if new.data != old.data {
            self.run.update_points();
        }
        self.drop_later_epochs();
        if is_changed {
            self.record_change();
        }
        self.curve.rewind(epoch);
        self.record();
        self.timeline.keep(self.run.checkpoint());
        Some(Flow::done_if(self.run.is_over()))
    }

    fn take_made(&mut self) -> Vec<Made> {
        std::mem::take(&mut self.made)
    }
}

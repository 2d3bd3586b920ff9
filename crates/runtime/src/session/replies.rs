//! What the worker says.

use std::rc::Rc;

use super::{Effect, Phase, Session};
use crate::message::{Numbered, Reply, Report};
use crate::{Change, State};

impl Session {
    pub fn receive(&mut self, (number, reply): Numbered<Reply>) {
        match reply {
            _ if number < self.started_by || matches!(self.phase, Phase::Fetching(..)) => {}
            Reply::Made(artefact) => self.view.made.push(artefact),
            Reply::Report(report) => self.take_report(number, report),
            Reply::NeedsRestart => self.offer_refused(),
            Reply::Answer(answer) => self.effects.push(Effect::Answer(answer)),
            Reply::Refused(reason) => self.view.refusal = Some(reason),
            Reply::Listening => {}
        }
    }

    fn take_report(&mut self, number: u32, report: Report) {
        let Report { state, progress, count, error, snapshot, seconds, memory, steps, changes } =
            report;
        (self.view.progress, self.view.count) = (progress, count);
        (self.view.seconds, self.view.memory) = (seconds, memory);
        self.effects.push(Effect::Redraw);
        if state == State::Loading {
            // A replay is under way. Only its end is shown.
            return self.effects.push(Effect::PullSoon);
        }
        self.extend_record(steps, changes);
        let accepted = match &self.phase {
            Phase::Offered(order, offered_by) if number >= *offered_by => Some(order.clone()),
            _ => None,
        };
        if let Some(order) = &accepted {
            self.view.task = Some(order.task.clone());
            (self.phase, self.plays_after_offer) = (Phase::Built(order.clone()), false);
        }
        self.view.snapshot = snapshot.map(Rc::new);
        self.view.edition += 1;
        if number >= self.steered_by {
            (self.view.state, self.view.error) = (state, error);
        }
        if self.view.state == State::Running {
            self.effects.push(Effect::PullSoon);
        } else if self.view.state == State::Done && self.info.ends_when_done {
            self.phase = Phase::NoJob;
            self.effects.extend([Effect::EndWorker, Effect::Abandon]);
        }
        if accepted.is_some_and(|order| order.task != self.order.task) {
            self.offer();
        }
    }

    fn extend_record(&mut self, steps: u64, changes: Vec<(u64, Change)>) {
        if !self.order.launch.starts_itself() {
            self.record.replay.steps = steps;
            self.record.replay.changes.extend(changes);
        }
    }
}

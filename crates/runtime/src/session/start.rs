//! Starting a job, changing its task, and stopping it.

use std::rc::Rc;

use super::{Effect, Interruption, Launch, Order, Phase, RunView, Session};
use crate::message::Request;
use crate::{Progress, RunRecord, State};

impl Session {
    pub(super) fn start(&mut self, order: Order) {
        // Wasm memory never shrinks, so only a worker that has held little is used again.
        if self.info.heavy || !order.inputs.is_empty() {
            self.effects.push(Effect::EndWorker);
        }
        self.forget_job(State::Loading);
        self.view.made.clear();
        self.effects.push(Effect::Fetch(order.inputs.clone()));
        self.record = RunRecord {
            name: self.info.name.into(),
            task: (*order.task).clone(),
            inputs: order.inputs.clone(),
            ..RunRecord::default()
        };
        let requests = order.launch.starts_itself().then_some(Request::Play);
        self.phase = Phase::Fetching(order, requests.into_iter().collect());
    }

    /// Computes an earlier run again, up to where it was.
    pub(super) fn restore(&mut self, record: RunRecord) {
        let (task, inputs) = (Rc::new(record.last_task().clone()), record.inputs.clone());
        self.start(Order { task, inputs, launch: self.order.launch });
        self.send(Request::Replay(record.replay.clone()));
        (self.view.snapshot, self.view.task, self.record) = (None, None, record);
    }

    pub fn download_progressed(&mut self, progress: Progress) {
        (self.view.progress, self.view.count) = (progress, None);
    }

    pub fn inputs_arrived(&mut self) {
        let Phase::Fetching(order, waiting) = std::mem::take(&mut self.phase) else { return };
        self.sent += 1;
        (self.started_by, self.phase) = (self.sent, Phase::Offered(order, self.sent));
        let start = Request::Start { name: self.info.name.into(), task: self.record.task.clone() };
        self.effects.push(Effect::Start((self.sent, start)));
        self.send(Request::Pace(self.pace));
        for request in waiting {
            let steers = matches!(request, Request::Play | Request::Step | Request::Replay(_));
            let replays = matches!(request, Request::Replay(_));
            self.send(request);
            if steers {
                self.steered_by = self.sent;
            }
            if replays {
                // The job as first built is not the run that is being brought back.
                self.started_by = self.sent;
            }
        }
        (self.view.progress, self.view.count) = (Progress::default(), None);
        self.effects.push(Effect::Redraw);
    }

    /// Asks the job to take on the lab's latest order. One offer is open at a time, so a dragged
    /// slider cannot queue up more work than the worker can do.
    pub(super) fn offer(&mut self) {
        match &self.phase {
            Phase::Built(built) if built.inputs == self.order.inputs => {
                self.send(Request::Retune((*self.order.task).clone()));
                self.phase = Phase::Offered(self.order.clone(), self.sent);
                if self.order.launch.starts_itself() {
                    self.steer(Request::Play, State::Running);
                }
            }
            _ if self.order.launch != Launch::OnPlay => self.reset(),
            _ => {}
        }
    }

    /// The job cannot take on the order that it was offered.
    pub(super) fn offer_refused(&mut self) {
        if self.order.launch != Launch::OnPlay {
            let plays = self.plays_after_offer;
            self.reset();
            if plays {
                self.play();
            }
        } else if let Phase::Offered(order, _) = std::mem::take(&mut self.phase) {
            let task = self.view.task.clone().unwrap_or_default();
            self.phase = Phase::Built(Order { task, ..order });
        }
    }

    pub fn cancel(&mut self) {
        self.stop(State::Ready);
        // A job that waits for play has its play button to try again with.
        if self.order.launch != Launch::OnPlay {
            self.view.interruption = Some(Interruption::Cancelled);
        }
    }

    pub fn fail(&mut self, error: String) {
        self.stop(State::Failed);
        (self.view.error, self.view.interruption) = (Some(error), Some(Interruption::Broken));
    }

    pub fn retry(&mut self) {
        match self.order.launch {
            Launch::OnPlay => self.play(),
            _ => self.reset(),
        }
    }

    pub(super) fn stop(&mut self, state: State) {
        self.effects.push(Effect::EndWorker);
        self.forget_job(state);
    }

    /// The old snapshot stays, so that the page does not flicker.
    fn forget_job(&mut self, state: State) {
        (self.phase, self.plays_after_offer) = (Phase::NoJob, false);
        self.record = RunRecord::default();
        let RunView { snapshot, task, made, edition, .. } = std::mem::take(&mut self.view);
        self.view = RunView { state, snapshot, task, made, edition, ..RunView::default() };
        self.effects.extend([Effect::Abandon, Effect::Redraw]);
    }
}

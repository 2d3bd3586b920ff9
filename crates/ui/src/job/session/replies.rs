//! What the worker says, and asking it for more.

use std::rc::Rc;

use gloo::render::request_animation_frame;
use gloo::timers::callback::Timeout;
use runtime::State;
use runtime::message::{Reply, Report, Request};

use super::{Phase, Session};
use crate::job::worker::WorkerEvent;
use crate::plots::draw_queue;
use crate::store;

impl Session {
    pub(super) fn hear(&mut self, heard: WorkerEvent) {
        match heard {
            WorkerEvent::Died(why) => self.fail(format!("The background worker stopped: {why}.")),
            WorkerEvent::Reply((_, Reply::Made(artefact)), Some(blob)) => {
                store::put(artefact.clone(), blob);
                self.seen.made.push(artefact);
            }
            WorkerEvent::Reply((number, _), _) if number < self.started_by => {}
            WorkerEvent::Reply((number, Reply::Report(report)), _) => {
                self.take_report(number, report)
            }
            WorkerEvent::Reply((_, Reply::NeedsRestart), _) => self.outgrown(),
            WorkerEvent::Reply((_, Reply::Answer(answer)), _) => {
                drop(self.answers.pop_front().map(|asker| asker.send(answer)))
            }
            WorkerEvent::Reply((_, Reply::Refused(reason)), _) => {
                self.seen.posting.notice = Some(reason)
            }
            WorkerEvent::Reply((_, Reply::Listening | Reply::Made(_)), _) => {}
        }
    }

    fn take_report(&mut self, number: u32, report: Report) {
        let Report { state, progress, error, snapshot, seconds, memory } = report;
        let mut accepted = false;
        if let Phase::Offered(order, offered_by) = &self.phase
            && number >= *offered_by
        {
            self.seen.task = Some(order.task.clone());
            (self.phase, self.plays_after_offer, accepted) =
                (Phase::Built(order.clone()), false, true);
        }
        self.seen.snapshot = snapshot.map(Rc::new);
        self.seen.edition += 1;
        let posting = &mut self.seen.posting;
        (posting.progress, posting.seconds, posting.memory) = (progress, seconds, memory);
        if number >= self.steered_by {
            (posting.state, posting.error) = (state, error);
        }
        draw_queue::begin(self.state() == State::Running);
        if self.state() == State::Running {
            self.pull_soon();
        } else if self.state() == State::Done && self.nature.ends_when_done {
            (self.worker, self.phase) = (None, Phase::NoJob);
            self.answers.clear();
        }
        if accepted && self.seen.task.as_ref() != Some(&self.order.task) {
            self.offer();
        }
        self.publish();
    }

    fn pull_soon(&mut self) {
        let pull = self.callback(|session, ()| match draw_queue::is_busy() {
            true => session.pull_soon(),
            false => session.send(Request::Pull),
        });
        self.next_pull = match self.nature.snapshot_ms {
            0 => (None, Some(request_animation_frame(move |_| pull.emit(())))),
            wait => (Some(Timeout::new(wait, move || pull.emit(()))), None),
        };
    }
}

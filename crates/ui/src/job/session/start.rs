//! Starting a job, changing its task, and stopping it.

use runtime::message::Request;
use runtime::{Progress, State};
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use super::{Order, Phase, Session};
use crate::job::Launch;
use crate::job::worker::{Worker, WorkerEvent};
use crate::page::status::StatusEntry;
use crate::store;

impl Session {
    pub(super) fn start(&mut self) {
        let spare =
            self.worker.take().filter(|_| !self.nature.heavy && self.order.inputs.is_empty());
        let cancel = Some(self.callback(|session, ()| session.cancel()));
        self.stop(StatusEntry { state: State::Loading, cancel, ..StatusEntry::default() });
        (self.worker, self.phase) = (spare, Phase::Fetching(Vec::new()));
        if self.order.launch.starts_itself() {
            self.send(Request::Play);
        }
        let (run, order) = (self.run, self.order.clone());
        if order.inputs.is_empty() {
            return self.build(order, &[]);
        }
        let progress = self.callback(move |session, progress: Progress| {
            if session.run == run {
                session.seen.posting.progress = progress;
                session.post();
            }
        });
        let ids = order.inputs.clone();
        let fetched =
            self.callback(
                move |session, blobs: Result<Vec<Blob>, store::StoreError>| match blobs {
                    _ if session.run != run => {}
                    Ok(blobs) => session.build(order.clone(), &blobs),
                    Err(large @ store::StoreError::Large { .. }) => {
                        session.stop(large.status(session.callback(|session, ()| session.start())))
                    }
                    Err(error) => session.fail(error.to_string()),
                },
            );
        spawn_local(async move {
            let mut blobs = Vec::new();
            for id in &ids {
                match store::blob(id, progress.clone()).await {
                    Ok(blob) => blobs.push(blob),
                    Err(error) => return fetched.emit(Err(error)),
                }
            }
            fetched.emit(Ok(blobs));
        });
    }

    fn build(&mut self, order: Order, inputs: &[Blob]) {
        let hear = self.callback(Self::hear);
        let worker =
            match self.worker.take().map_or_else(|| Worker::spawn(self.nature.worker, hear), Ok) {
                Ok(worker) => self.worker.insert(worker),
                Err(why) => return self.hear(WorkerEvent::Died(why)),
            };
        self.sent += 1;
        self.started_by = self.sent;
        let start = Request::Start { name: self.nature.name.into(), task: (*order.task).clone() };
        worker.send(&(self.sent, start), inputs);
        let fetching = std::mem::replace(&mut self.phase, Phase::Offered(order, self.sent));
        self.send(Request::Pace(self.pace));
        if let Phase::Fetching(waiting) = fetching {
            for request in waiting {
                let steers = matches!(request, Request::Play | Request::Step);
                self.send(request);
                if steers {
                    self.steered_by = self.sent;
                }
            }
        }
        self.seen.posting.progress = Progress::default();
        self.publish();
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

    pub(super) fn outgrown(&mut self) {
        if self.order.launch != Launch::OnPlay {
            let plays = self.plays_after_offer;
            self.reset();
            if plays {
                self.play();
            }
        } else if let Phase::Offered(order, _) = std::mem::take(&mut self.phase) {
            self.phase =
                Phase::Built(Order { task: self.seen.task.clone().unwrap_or_default(), ..order });
        }
    }

    pub(super) fn stop(&mut self, posting: StatusEntry) {
        (self.worker, self.phase, self.plays_after_offer) = (None, Phase::NoJob, false);
        self.run += 1;
        self.answers.clear();
        self.seen.posting = posting;
        self.publish();
    }

    pub(super) fn cancel(&mut self) {
        self.order.inputs.iter().for_each(|id| store::cancel_download(id));
        let retry = (self.order.launch != Launch::OnPlay)
            .then(|| self.callback(|session, ()| session.start()));
        self.stop(StatusEntry {
            notice: retry.as_ref().map(|_| "Cancelled.".into()),
            retry,
            ..StatusEntry::default()
        });
    }

    pub(super) fn fail(&mut self, error: String) {
        let retry = self.callback(|session, ()| match session.order.launch {
            Launch::OnPlay => session.play(),
            _ => session.start(),
        });
        self.stop(StatusEntry {
            state: State::Failed,
            error: Some(error),
            retry: Some(retry),
            ..StatusEntry::default()
        });
    }
}

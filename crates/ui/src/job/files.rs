//! An errand with files, on a worker of its own.

use std::cell::RefCell;
use std::rc::Rc;

use runtime::files::{FileTask, Outcome};
use runtime::message::{Garbled, Reply, Report, Request, decode, encode};
use runtime::{Progress, State, Task};
use web_sys::Blob;
use yew::prelude::*;

use super::worker::{Worker, WorkerEvent};
use crate::page::status::{self, StatusEntry, StatusSlot};

pub struct Finished {
    pub outcome: Outcome,
    pub blob: Option<Blob>,
    pub seconds: f64,
    /// The worker's, in bytes.
    pub memory: f64,
}

impl Finished {
    pub fn failed(error: String) -> Self {
        let outcome = Outcome { error: Some(error), ..Outcome::default() };
        Self { outcome, blob: None, seconds: 0.0, memory: 0.0 }
    }
}

/// Runs one errand at a time, and shows its progress and a cancel button in the status. Dropping
/// it cancels the errand.
#[derive(Default)]
pub struct FileJobs {
    worker: RefCell<Option<Worker>>,
    pin: StatusSlot,
}

impl FileJobs {
    /// Takes the place of any errand that is under way.
    pub fn start(self: &Rc<Self>, errand: &FileTask, blobs: &[Blob], onfinish: Callback<Finished>) {
        status::flash(None);
        let this = Rc::downgrade(self);
        let cancel = Callback::from({
            let this = this.clone();
            move |()| {
                this.upgrade().iter().for_each(|this| this.stop());
                status::flash(Some("Cancelled. Nothing has changed.".into()));
            }
        });
        let busy =
            StatusEntry { state: State::Loading, cancel: Some(cancel), ..StatusEntry::default() };
        self.pin.post(StatusEntry { progress: Progress::new("Opening", None), ..busy.clone() });
        let hear = Callback::from(move |heard| {
            let Some(this) = this.upgrade() else { return };
            let finished = match heard {
                WorkerEvent::Died(why) => {
                    Finished::failed(format!("The background worker stopped: {why}."))
                }
                WorkerEvent::Reply(
                    (
                        _,
                        Reply::Report(Report {
                            state: State::Done,
                            snapshot: Some(last),
                            seconds,
                            memory,
                            ..
                        }),
                    ),
                    blob,
                ) => {
                    let outcome = decode(&last)
                        .unwrap_or_else(|_| Finished::failed(Garbled.to_string()).outcome);
                    Finished { outcome, blob, seconds, memory }
                }
                WorkerEvent::Reply(
                    (_, Reply::Report(Report { progress, seconds, memory, .. })),
                    _,
                ) => {
                    return this.pin.post(StatusEntry {
                        progress,
                        seconds,
                        memory,
                        ..busy.clone()
                    });
                }
                WorkerEvent::Reply(..) => return,
            };
            // The worker's memory is freed before the lab's job needs its own. The status stays
            // `loading` until the lab has heard, and `onfinish` may start another errand.
            this.worker.take();
            onfinish.emit(finished);
            if this.worker.borrow().is_none() {
                this.stop();
            }
        });
        match Worker::spawn(FileTask::WORKER, hear.clone()) {
            Ok(worker) => {
                worker.send(
                    &(1, Request::Start { name: FileTask::NAME.into(), task: encode(errand) }),
                    blobs,
                );
                worker.send(&(2, Request::Play), &[]);
                self.worker.replace(Some(worker));
            }
            Err(why) => hear.emit(WorkerEvent::Died(why)),
        }
    }

    fn stop(&self) {
        self.worker.take();
        self.pin.post(StatusEntry::default());
    }
}

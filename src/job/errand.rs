//! An errand with files, on a worker of its own.

use std::cell::RefCell;
use std::rc::Rc;

use protocol::files::{self, Errand, Outcome};
use protocol::message::{Garbled, Reply, Report, Request, decode, encode};
use protocol::{Progress, State};
use web_sys::Blob;
use yew::prelude::*;

use super::worker::{Heard, Worker};
use crate::shell::board::{self, Pin, Posting};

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
pub struct Errands {
    worker: RefCell<Option<Worker>>,
    pin: Pin,
}

impl Errands {
    /// Takes the place of any errand that is under way.
    pub fn start(self: &Rc<Self>, errand: &Errand, blobs: &[Blob], onfinish: Callback<Finished>) {
        board::flash(None);
        let this = Rc::downgrade(self);
        let cancel = Callback::from({
            let this = this.clone();
            move |()| {
                this.upgrade().iter().for_each(|this| this.stop());
                board::flash(Some("Cancelled. Nothing has changed.".into()));
            }
        });
        let busy = Posting { state: State::Loading, cancel: Some(cancel), ..Posting::default() };
        self.pin.post(Posting { progress: Progress::new("Opening", None), ..busy.clone() });
        let hear = Callback::from(move |heard| {
            let Some(this) = this.upgrade() else { return };
            let finished = match heard {
                Heard::Died(why) => {
                    Finished::failed(format!("The background worker stopped: {why}."))
                }
                Heard::Reply(
                    (_, Reply::Report(Report { snapshot: Some(last), seconds, memory, .. })),
                    blob,
                ) => {
                    let outcome = decode(&last)
                        .unwrap_or_else(|_| Finished::failed(Garbled.to_string()).outcome);
                    Finished { outcome, blob, seconds, memory }
                }
                Heard::Reply((_, Reply::Report(Report { progress, seconds, memory, .. })), _) => {
                    return this.pin.post(Posting { progress, seconds, memory, ..busy.clone() });
                }
                Heard::Reply(..) => return,
            };
            // The worker's memory is freed before the lab's job needs its own. The status stays
            // `loading` until the lab has heard, and `onfinish` may start another errand.
            this.worker.take();
            onfinish.emit(finished);
            if this.worker.borrow().is_none() {
                this.stop();
            }
        });
        match Worker::spawn(errand.module(), hear.clone()) {
            Ok(worker) => {
                worker.send(
                    &(1, Request::Start { name: files::NAME.into(), task: encode(errand) }),
                    blobs,
                );
                self.worker.replace(Some(worker));
            }
            Err(why) => hear.emit(Heard::Died(why)),
        }
    }

    fn stop(&self) {
        self.worker.take();
        self.pin.post(Posting::default());
    }
}

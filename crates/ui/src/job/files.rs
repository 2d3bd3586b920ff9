//! Runs the job that reads or writes files, when a button asks for it.

use std::cell::RefCell;
use std::rc::Rc;

use runtime::State;
use runtime::files::{Entry, EntryLimits, FileTask, Outcome};
use runtime::message::{Garbled, decode};
use runtime::session::{Launch, Order, Session, TaskInfo};
use web_sys::Blob;
use yew::prelude::*;

use super::driver::Driver;
use crate::page::status;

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

    fn of(driver: &Driver) -> Self {
        let view = driver.session().view().clone();
        match view.snapshot.and_then(|snapshot| decode(&snapshot).ok()) {
            Some(outcome) if view.state == State::Done => Self {
                outcome,
                blob: driver.take_output(),
                seconds: view.seconds,
                memory: view.memory,
            },
            _ => Self::failed(view.error.unwrap_or(Garbled.to_string())),
        }
    }
}

/// A file from an archive, or one that was chosen by itself, with its bytes.
pub type Unpacked = (Entry, Blob);

/// Runs one task at a time. Dropping it cancels the task.
#[derive(Default)]
pub struct FileJobs(RefCell<Option<Rc<Driver>>>);

impl FileJobs {
    /// Opens the zip and tar archives among `files`. The error is worded for the screen.
    pub fn unpack(
        self: &Rc<Self>,
        files: Vec<(String, Blob)>,
        limits: EntryLimits,
        onfinish: Callback<Result<Vec<Unpacked>, String>>,
    ) {
        let (names, blobs): (_, Vec<_>) = files.into_iter().unzip();
        let onfinish = onfinish.reform(|Finished { outcome, blob, .. }| {
            let all = outcome.error.map_or(blob.ok_or(Garbled.to_string()), Err)?;
            let with_bytes = |entry: Entry| {
                let bytes =
                    all.slice_with_f64_and_f64(entry.bytes.start as f64, entry.bytes.end as f64);
                Ok((entry, bytes.map_err(|_| Garbled.to_string())?))
            };
            outcome.entries.into_iter().map(with_bytes).collect()
        });
        self.start(&FileTask::Unpack { names, limits }, &blobs, onfinish);
    }

    /// Takes the place of any task that is under way.
    pub fn start(self: &Rc<Self>, task: &FileTask, files: &[Blob], onfinish: Callback<Finished>) {
        status::flash(None);
        self.0.take();
        let this = Rc::downgrade(self);
        let onchange = Callback::from(move |()| {
            let is_over = |driver: &mut Rc<Driver>| {
                !matches!(driver.session().view().state, State::Loading | State::Running)
            };
            let ended = this.upgrade().and_then(|this| this.0.borrow_mut().take_if(is_over));
            match ended {
                Some(driver) if driver.session().view().state == State::Ready => {
                    status::flash(Some("Cancelled. Nothing has changed.".into()));
                }
                Some(driver) => onfinish.emit(Finished::of(&driver)),
                None => {}
            }
        });
        let session =
            Session::open(TaskInfo::of::<FileTask>(), Order::new(task, Launch::AtOnce), None);
        self.0.replace(Some(Driver::new(session, files, onchange)));
    }
}

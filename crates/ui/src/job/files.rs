//! Runs the job that reads or writes files, when a button asks for it.

use std::cell::RefCell;
use std::rc::Rc;

use runtime::State;
use runtime::files::{FileTask, Outcome};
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

/// Runs one task at a time. Dropping it cancels the task.
#[derive(Default)]
pub struct FileJobs(RefCell<Option<Rc<Driver>>>);

impl FileJobs {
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

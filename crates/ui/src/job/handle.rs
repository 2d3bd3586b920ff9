//! The hook that gives a lab its job.

use std::rc::Rc;

use runtime::message::{decode, encode};
use runtime::session::{Launch, Order, RunView, Session, TaskInfo};
use runtime::{Artefact, Progress, State, Task};
use yew::prelude::*;

use super::driver::Driver;
use super::runs;
use crate::page::route;

/// The job as it was when the component was drawn. Cheap to clone, and fit for a prop.
pub struct Job<T: Task> {
    pub(super) driver: Rc<Driver>,
    pub(super) view: Rc<RunView>,
    snapshot: Option<Rc<T::Snapshot>>,
    stale: bool,
}

/// What the transport buttons need.
#[derive(Clone, PartialEq)]
pub struct Controls {
    pub state: State,
    pub play: Callback<()>,
    pub pause: Callback<()>,
    pub step: Callback<()>,
    pub reset: Callback<()>,
}

impl<T: Task> Job<T> {
    /// The latest snapshot. After a change of task the old one stays until the new one comes, so
    /// that the page does not flicker: draw a snapshot from its own fields, not from the settings.
    pub fn snapshot(&self) -> Option<Rc<T::Snapshot>> {
        self.snapshot.clone()
    }

    /// Whether the snapshot is of another task than the one that the lab now asks for.
    pub fn is_stale(&self) -> bool {
        self.stale
    }

    /// The task that the snapshot is of.
    pub fn shown_task(&self) -> Option<T> {
        decode(self.view.task.as_ref()?).ok()
    }

    pub fn state(&self) -> State {
        self.view.state
    }

    pub fn progress(&self) -> &Progress {
        &self.view.progress
    }

    /// How long the worker has spent on this run, without pauses.
    pub fn seconds(&self) -> f64 {
        self.view.seconds
    }

    /// What this run has put in the store.
    pub fn made(&self) -> &[Artefact] {
        &self.view.made
    }

    pub fn command(&self, command: &T::Command) {
        self.driver.update(|session| session.command(encode(command)));
    }

    /// One answer, as for a button. It is `None` if the job ends first. To keep an answer up to date
    /// on screen, use [`super::use_answer`].
    pub fn ask(&self, query: &T::Query) -> impl Future<Output = Option<T::Answer>> + use<T> {
        let answer = self.driver.ask(encode(query));
        async { decode(&answer.await.ok()?).ok() }
    }

    pub fn controls(&self) -> Controls {
        let button = |act| self.driver.callback(act);
        Controls {
            state: self.state(),
            play: button(Session::play),
            pause: button(Session::pause),
            step: button(Session::step),
            reset: button(Session::reset),
        }
    }
}

impl<T: Task> Clone for Job<T> {
    fn clone(&self) -> Self {
        let Self { driver, view, snapshot, stale } = self;
        Self {
            driver: driver.clone(),
            view: view.clone(),
            snapshot: snapshot.clone(),
            stale: *stale,
        }
    }
}

impl<T: Task> PartialEq for Job<T> {
    fn eq(&self, other: &Self) -> bool {
        let key = |job: &Self| (job.view.edition, job.state(), job.stale, Rc::as_ptr(&job.driver));
        key(self) == key(other)
    }
}

/// A component's job, with its latest snapshot decoded once.
pub(super) struct Slot<T: Task> {
    driver: Rc<Driver>,
    decoded: Option<(u32, Rc<T::Snapshot>)>,
    visit: u32,
}

impl<T: Task> Slot<T> {
    fn open(order: &Order, redraw: &UseForceUpdateHandle) -> Self {
        let redraw = redraw.clone();
        let onchange = Callback::from(move |()| redraw.force_update());
        let earlier = runs::take_earlier(T::NAME, order);
        let driver = match runs::take_held(T::NAME, order) {
            Some(driver) => {
                driver.set_onchange(Some(onchange));
                driver
            }
            None => Driver::new(
                Session::open(TaskInfo::of::<T>(), order.clone(), earlier),
                &[],
                onchange,
            ),
        };
        Self { driver, decoded: None, visit: route::current().visit }
    }

    /// Keeps the job in `slot` in step with the task, opening it if need be.
    pub(super) fn job(
        slot: &mut Option<Self>,
        task: &T,
        launch: Launch,
        redraw: &UseForceUpdateHandle,
    ) -> Job<T> {
        let (order, visit) = (Order::new(task, launch), route::current().visit);
        let slot = slot.get_or_insert_with(|| Self::open(&order, redraw));
        let by_link = std::mem::replace(&mut slot.visit, visit) != visit;
        // If the job on screen is the one that the record is of, it goes on and the record is not needed.
        let earlier = runs::take_earlier(T::NAME, &order);
        if *slot.driver.session().order() != order {
            slot.driver.update(|session| session.reorder(order.clone(), by_link, earlier));
        }

        let view = Rc::new(slot.driver.session().view().clone());
        let kept = slot.decoded.take().filter(|&(edition, _)| edition == view.edition);
        let decoded = |bytes| kept.or_else(|| Some((view.edition, Rc::new(decode(bytes).ok()?))));
        slot.decoded = view.snapshot.as_ref().map(|bytes| &bytes[..]).and_then(decoded);
        let stale = view.task.as_ref().is_some_and(|shown| *shown != order.task);
        let snapshot = slot.decoded.as_ref().map(|(_, snapshot)| snapshot.clone());
        Job { driver: slot.driver.clone(), view, snapshot, stale }
    }
}

impl<T: Task> Drop for Slot<T> {
    fn drop(&mut self) {
        runs::hold(&self.driver);
    }
}

/// A run that the student has started outlives the component: see [`runs`].
#[hook]
pub fn use_job<T: Task>(task: T, launch: Launch) -> Job<T> {
    let (slot, redraw) = (use_mut_ref(|| None), use_force_update());
    Slot::job(&mut slot.borrow_mut(), &task, launch, &redraw)
}

/// Holds a job to so many steps a second. `None` is flat out.
#[hook]
pub fn use_pace<T: Task>(job: &Job<T>, steps_a_second: Option<f32>) {
    job.driver.update(|session| session.set_pace(steps_a_second));
}

//! The hook that gives a lab its job.

use std::cell::RefCell;
use std::rc::Rc;

use runtime::message::{decode, encode};
use runtime::{Artefact, Progress, State, Task};
use yew::prelude::*;

use super::Launch;
use super::session::{Nature, Order, Seen, Session};
use crate::page::route;

/// The job as it was when the component was drawn. Cheap to clone, and fit for a prop.
pub struct Job<T: Task> {
    pub(super) session: Rc<RefCell<Session>>,
    pub(super) seen: Rc<Seen>,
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
        decode(self.seen.task.as_ref()?).ok()
    }

    pub fn state(&self) -> State {
        self.seen.posting.state
    }

    pub fn progress(&self) -> &Progress {
        &self.seen.posting.progress
    }

    /// How long the worker has spent on this run, without pauses.
    pub fn seconds(&self) -> f64 {
        self.seen.posting.seconds
    }

    /// What this run has put in the store.
    pub fn made(&self) -> &[Artefact] {
        &self.seen.made
    }

    pub fn command(&self, command: &T::Command) {
        self.session.borrow_mut().command(encode(command));
    }

    /// One answer, as for a button. It is `None` if the job ends first. To keep an answer up to date
    /// on screen, use [`super::use_answer`].
    pub fn ask(&self, query: &T::Query) -> impl Future<Output = Option<T::Answer>> + use<T> {
        let answer = self.session.borrow_mut().ask(encode(query));
        async { decode(&answer.await.ok()?).ok() }
    }

    pub fn controls(&self) -> Controls {
        let session = self.session.borrow();
        let button = |act: fn(&mut Session)| session.callback(move |session, ()| act(session));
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
        let Self { session, seen, snapshot, stale } = self;
        Self {
            session: session.clone(),
            seen: seen.clone(),
            snapshot: snapshot.clone(),
            stale: *stale,
        }
    }
}

impl<T: Task> PartialEq for Job<T> {
    fn eq(&self, other: &Self) -> bool {
        let key = |job: &Self| (job.seen.edition, job.state(), job.stale, Rc::as_ptr(&job.session));
        key(self) == key(other)
    }
}

/// A session with its latest snapshot, decoded once.
pub(super) struct Slot<T: Task> {
    session: Rc<RefCell<Session>>,
    decoded: Option<(u32, Rc<T::Snapshot>)>,
    visit: u32,
}

impl<T: Task> Slot<T> {
    /// Keeps the job in `slot` in step with the task, opening it if need be.
    pub(super) fn job(
        slot: &mut Option<Self>,
        task: &T,
        launch: Launch,
        redraw: &UseForceUpdateHandle,
    ) -> Job<T> {
        let order = Order { task: Rc::new(encode(task)), inputs: task.inputs(), launch };
        let visit = route::current().visit;
        let slot = slot.get_or_insert_with(|| {
            let (name, worker, heavy) = (T::NAME, T::WORKER, T::HEAVY);
            let nature = Nature {
                name,
                worker,
                heavy,
                ends_when_done: T::ENDS_WHEN_DONE,
                snapshot_ms: T::SNAPSHOT_MS,
            };
            Self {
                session: Session::open(nature, order.clone(), redraw.clone()),
                decoded: None,
                visit,
            }
        });
        let by_link = std::mem::replace(&mut slot.visit, visit) != visit;
        slot.session.borrow_mut().reorder(order.clone(), by_link);

        let seen = Rc::new(slot.session.borrow().seen.clone());
        let kept = slot.decoded.take().filter(|&(edition, _)| edition == seen.edition);
        slot.decoded = seen
            .snapshot
            .as_ref()
            .and_then(|bytes| kept.or_else(|| Some((seen.edition, Rc::new(decode(bytes).ok()?)))));
        let stale = seen.task.as_ref().is_some_and(|shown| *shown != order.task);
        let snapshot = slot.decoded.as_ref().map(|(_, snapshot)| snapshot.clone());
        Job { session: slot.session.clone(), seen, snapshot, stale }
    }
}

/// The worker ends when the component goes. So keep the hook above any tabs that share its run.
#[hook]
pub fn use_job<T: Task>(task: T, launch: Launch) -> Job<T> {
    let (slot, redraw) = (use_mut_ref(|| None), use_force_update());
    Slot::job(&mut slot.borrow_mut(), &task, launch, &redraw)
}

/// Holds a job to so many steps a second. `None` is flat out.
#[hook]
pub fn use_pace<T: Task>(job: &Job<T>, steps_a_second: Option<f32>) {
    job.session.borrow_mut().set_pace(steps_a_second);
}

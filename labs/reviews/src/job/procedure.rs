//! A long procedure, written from top to bottom and run a step at a time.
//!
//! Training has many stages, and as a state machine it would be hard to read. So it is an `async`
//! function, and each [`Job::advance`] runs it up to its next pause.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use runtime::{Count, Flow, Inputs, Job, JobError, Made, Progress, Task};

/// This many texts take a few milliseconds.
const TEXTS_PER_STEP: usize = 200;

/// A task that is carried out from start to end, and takes no questions.
pub trait Procedure: Task<Snapshot: Clone + Default, Query = (), Answer = ()> {
    fn run(
        self,
        inputs: Inputs,
        reporter: Reporter<Self::Snapshot>,
    ) -> impl Future<Output = Result<(), JobError>> + 'static;
}

/// What the procedure has reported so far.
#[derive(Default)]
struct Reported<S> {
    progress: Progress,
    count: Count,
    snapshot: S,
    made: Vec<Made>,
    /// In a series of trainings, the progress counts the trainings and not their stages.
    is_series: bool,
}

impl<S> Reported<S> {
    fn set(&mut self, progress: Progress, count: Count) {
        (self.progress, self.count) = (progress, count);
    }
}

/// Lets a procedure pause, and report its progress and its results.
pub struct Reporter<S>(Rc<RefCell<Reported<S>>>);

impl<S> Reporter<S> {
    /// Ends the step.
    pub async fn pause(&self, progress: Progress, count: Count) {
        if !self.0.borrow().is_series {
            self.0.borrow_mut().set(progress, count);
        }
        let mut has_paused = false;
        std::future::poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        })
        .await;
    }

    /// Visits every text, pausing now and then.
    pub async fn each<'a, T>(&self, stage: &str, texts: &'a [T], mut visit: impl FnMut(&'a T)) {
        for (step, some) in texts.chunks(TEXTS_PER_STEP).enumerate() {
            let share = (step * TEXTS_PER_STEP) as f32 / texts.len() as f32;
            self.pause(Progress::new(stage, share), None).await;
            some.iter().for_each(&mut visit);
        }
    }

    /// Starts one of a series of trainings.
    pub fn begin_part(&self, unit: &str, done: usize, all: usize) {
        let mut reported = self.0.borrow_mut();
        reported.set(Progress::new(unit, done as f32 / all as f32), Some([done + 1, all]));
        reported.is_series = true;
    }

    pub fn edit_snapshot(&self, edit: impl FnOnce(&mut S)) {
        edit(&mut self.0.borrow_mut().snapshot);
    }

    pub fn keep(&self, made: Made) {
        self.0.borrow_mut().made.push(made);
    }
}

type Running = Pin<Box<dyn Future<Output = Result<(), JobError>>>>;

/// The job of a [`Procedure`].
pub struct Stepped<T: Task> {
    reported: Rc<RefCell<Reported<T::Snapshot>>>,
    /// `None` once it has ended.
    procedure: Option<Running>,
}

impl<T: Procedure> Job for Stepped<T> {
    type Task = T;

    fn new(task: T, inputs: Inputs) -> Result<Self, JobError> {
        let reported = Rc::default();
        let procedure = Box::pin(task.run(inputs, Reporter(Rc::clone(&reported))));
        Ok(Self { reported, procedure: Some(procedure) })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let Some(procedure) = &mut self.procedure else { return Ok(Flow::Done) };
        match procedure.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => Ok(Flow::Continue),
            Poll::Ready(result) => {
                self.procedure = None;
                self.reported.borrow_mut().set(Progress::new("", 1.0), None);
                result.map(|()| Flow::Done)
            }
        }
    }

    fn snapshot(&mut self) -> T::Snapshot {
        self.reported.borrow().snapshot.clone()
    }

    fn progress(&self) -> Progress {
        self.reported.borrow().progress.clone()
    }

    fn count(&self) -> Count {
        self.reported.borrow().count
    }

    fn answer(&mut self, (): ()) {}

    fn take_made(&mut self) -> Vec<Made> {
        std::mem::take(&mut self.reported.borrow_mut().made)
    }
}

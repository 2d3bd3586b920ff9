//! A long procedure, written from top to bottom and run a step at a time.
//!
//! Training has many stages, and as a state machine it would be hard to read. So it is an `async`
//! function, which nothing ever wakes: each [`Steps::advance`] runs it up to its next pause.

use std::cell::{RefCell, RefMut};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use runtime::{Flow, JobError, Made, Progress};

/// How many texts make a step of a few milliseconds.
const TEXTS_A_STEP: usize = 200;

/// What the procedure has to show for itself so far.
#[derive(Default)]
pub struct Notes<S> {
    pub progress: Progress,
    pub snapshot: S,
    pub made: Vec<Made>,
    /// Keeps the stages of one small training from overwriting the progress of many.
    is_series: bool,
}

/// The procedure's hold on its notes.
pub struct Desk<S>(Rc<RefCell<Notes<S>>>);

impl<S> Desk<S> {
    pub fn notes(&self) -> RefMut<'_, Notes<S>> {
        self.0.borrow_mut()
    }

    /// Ends the step, saying how far this stage has come.
    pub async fn pause(&self, label: &str, share: impl Into<Option<f32>>) {
        if !self.notes().is_series {
            self.notes().progress = Progress::new(label, share);
        }
        let mut has_paused = false;
        std::future::poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        })
        .await;
    }

    /// Starts one of a series of trainings. The progress then counts those, not their stages.
    pub fn begin_part(&self, label: String, done: usize, of: usize) {
        let mut notes = self.notes();
        (notes.progress, notes.is_series) = (Progress::new(label, done as f32 / of as f32), true);
    }

    /// What the status says once the procedure is done.
    pub fn end(&self, label: String) {
        self.notes().progress = Progress::new(label, 1.0);
    }

    /// Visits every text, pausing now and then.
    pub async fn each<'a, T>(&self, label: &str, texts: &'a [T], mut visit: impl FnMut(&'a T)) {
        for (step, some) in texts.chunks(TEXTS_A_STEP).enumerate() {
            self.pause(label, (step * TEXTS_A_STEP) as f32 / texts.len() as f32).await;
            some.iter().for_each(&mut visit);
        }
    }
}

type Rest = Pin<Box<dyn Future<Output = Result<(), JobError>>>>;

pub struct Steps<S> {
    pub desk: Desk<S>,
    /// `None` once it has ended.
    procedure: Option<Rest>,
}

impl<S: Default> Steps<S> {
    pub fn new<F>(procedure: impl FnOnce(Desk<S>) -> F) -> Self
    where
        F: Future<Output = Result<(), JobError>> + 'static,
    {
        let notes = Rc::default();
        Self { desk: Desk(Rc::clone(&notes)), procedure: Some(Box::pin(procedure(Desk(notes)))) }
    }

    pub fn advance(&mut self) -> Result<Flow, JobError> {
        let Some(procedure) = &mut self.procedure else { return Ok(Flow::Done) };
        match procedure.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => Ok(Flow::Continue),
            Poll::Ready(outcome) => {
                self.procedure = None;
                outcome.map(|()| Flow::Done)
            }
        }
    }
}

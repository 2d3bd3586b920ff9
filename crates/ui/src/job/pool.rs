//! Independent work on several workers at once.
//!
//! The lab deals its work into [`pool_size`] tasks, say every third seed, and gathers their
//! snapshots. What it gathers must not depend on how the work was dealt.

use gloo::utils::window;
use runtime::{State, Task};
use yew::prelude::*;

use super::handle::Slot;
use super::{Controls, Job, Launch};

/// Each worker holds its own copy of the data.
const MOST_WORKERS: usize = 6;

/// How many workers this device can keep busy. Where it has cores to spare, one is left for the page.
pub fn pool_size() -> usize {
    let cores = window().navigator().hardware_concurrency() as usize;
    if cores > 2 { cores - 1 } else { cores }.clamp(1, MOST_WORKERS)
}

#[derive(Clone, PartialEq)]
pub struct Pool<T: Task> {
    /// In the order of the tasks.
    pub jobs: Vec<Job<T>>,
}

impl<T: Task> Pool<T> {
    /// `Done` only once every job is.
    pub fn state(&self) -> State {
        self.jobs.iter().map(Job::state).max().unwrap_or_default()
    }

    /// One set of buttons for all the jobs.
    pub fn controls(&self) -> Controls {
        let (state, each): (_, Vec<Controls>) =
            (self.state(), self.jobs.iter().map(Job::controls).collect());
        // Resuming must not start again the jobs that have finished.
        let unfinished =
            |controls: &&Controls| controls.state != State::Done || state == State::Done;
        let all = |chosen: Vec<Callback<()>>| {
            Callback::from(move |()| chosen.iter().for_each(|button| button.emit(())))
        };
        Controls {
            state,
            play: all(each
                .iter()
                .filter(unfinished)
                .map(|controls| controls.play.clone())
                .collect()),
            step: all(each
                .iter()
                .filter(unfinished)
                .map(|controls| controls.step.clone())
                .collect()),
            pause: all(each.iter().map(|controls| controls.pause.clone()).collect()),
            reset: all(each.iter().map(|controls| controls.reset.clone()).collect()),
        }
    }
}

/// A worker for each task.
#[hook]
pub fn use_pool<T: Task>(tasks: Vec<T>, launch: Launch) -> Pool<T> {
    let (slots, redraw) = (use_mut_ref(Vec::new), use_force_update());
    let mut slots = slots.borrow_mut();
    slots.resize_with(tasks.len(), || None);
    Pool {
        jobs: slots
            .iter_mut()
            .zip(&tasks)
            .map(|(slot, task)| Slot::job(slot, task, launch, &redraw))
            .collect(),
    }
}

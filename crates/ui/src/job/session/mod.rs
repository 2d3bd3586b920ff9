//! One component's dealings with its worker, in bytes. [`super::Job`] adds the types.
//!
//! The state changes as soon as a button is pressed. Requests are numbered, so a report that was
//! already on its way cannot change it back.

mod replies;
mod start;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use futures_channel::oneshot;
use gloo::render::AnimationFrame;
use gloo::timers::callback::Timeout;
use runtime::message::{ByteBuf, Request};
use runtime::{Artefact, State};
use yew::prelude::*;

use super::Launch;
use super::worker::Worker;
use crate::page::status::{StatusEntry, StatusSlot};

/// The constants of a `Task`.
#[derive(Clone, Copy)]
pub struct Nature {
    pub name: &'static str,
    pub worker: &'static str,
    pub heavy: bool,
    pub ends_when_done: bool,
    pub snapshot_ms: u32,
}

#[derive(Clone, PartialEq)]
pub struct Order {
    pub task: Rc<ByteBuf>,
    pub inputs: Vec<String>,
    pub launch: Launch,
}

/// What a lab sees of the run.
#[derive(Clone, Default)]
pub struct Seen {
    pub posting: StatusEntry,
    pub snapshot: Option<Rc<ByteBuf>>,
    /// The task that the snapshot is of.
    pub task: Option<Rc<ByteBuf>>,
    pub made: Vec<Artefact>,
    /// Counts the snapshots.
    pub edition: u32,
}

#[derive(Default)]
enum Phase {
    #[default]
    NoJob,
    /// The inputs are on their way, and these requests wait for them.
    Fetching(Vec<Request>),
    /// The worker has been given this order, by this request, and has not yet answered.
    Offered(Order, u32),
    Built(Order),
}

pub struct Session {
    this: Weak<RefCell<Self>>,
    nature: Nature,
    /// What the lab wants now. The worker may still be on an earlier order.
    order: Order,
    phase: Phase,
    pub seen: Seen,
    worker: Option<Worker>,
    pace: Option<f32>,
    /// Counts the starts and stops, so that a download for an abandoned one is ignored.
    run: u32,
    sent: u32,
    /// Replies from before this request are about an earlier job.
    started_by: u32,
    /// Reports from before this request have an outdated state.
    steered_by: u32,
    /// Whether play was pressed while an offer was open.
    plays_after_offer: bool,
    answers: VecDeque<oneshot::Sender<ByteBuf>>,
    next_pull: (Option<Timeout>, Option<AnimationFrame>),
    pin: StatusSlot,
    redraw: UseForceUpdateHandle,
}

impl Session {
    pub fn open(nature: Nature, order: Order, redraw: UseForceUpdateHandle) -> Rc<RefCell<Self>> {
        let session = Rc::new_cyclic(|this| {
            RefCell::new(Self {
                this: this.clone(),
                nature,
                order,
                phase: Phase::NoJob,
                seen: Seen::default(),
                worker: None,
                pace: None,
                run: 0,
                sent: 0,
                started_by: 0,
                steered_by: 0,
                plays_after_offer: false,
                answers: VecDeque::new(),
                next_pull: (None, None),
                pin: StatusSlot::default(),
                redraw,
            })
        });
        session.borrow_mut().reset();
        session
    }

    /// A callback that acts on the session, if it is still there.
    pub fn callback<T>(&self, act: impl Fn(&mut Self, T) + 'static) -> Callback<T> {
        let this = self.this.clone();
        Callback::from(move |value| {
            if let Some(session) = this.upgrade() {
                act(&mut session.borrow_mut(), value);
            }
        })
    }

    /// A link must reproduce its lab, so an order that came `by_link` never builds on the old run.
    pub fn reorder(&mut self, order: Order, by_link: bool) {
        if order == self.order {
            return;
        }
        let old = std::mem::replace(&mut self.order, order);
        let on_play = self.order.launch == Launch::OnPlay;
        let afresh =
            old.launch != self.order.launch || (by_link && self.order.launch != Launch::AtOnce);
        match self.phase {
            _ if afresh => self.reset(),
            Phase::NoJob | Phase::Fetching(_) if !on_play => self.reset(),
            Phase::Built(_) => self.offer(),
            _ => {}
        }
    }

    pub fn reset(&mut self) {
        self.seen.made.clear();
        if self.order.launch == Launch::OnPlay {
            self.stop(StatusEntry::default());
            (self.seen.snapshot, self.seen.task) = (None, None);
        } else {
            self.start();
        }
    }

    pub fn play(&mut self) {
        self.plays_after_offer = matches!(self.phase, Phase::Offered(..));
        self.go(Request::Play, State::Running);
    }

    pub fn step(&mut self) {
        self.go(Request::Step, State::Paused);
    }

    pub fn pause(&mut self) {
        self.plays_after_offer = false;
        if let Phase::Fetching(_) = self.phase {
            self.cancel();
        } else if matches!(self.state(), State::Running | State::Loading) {
            self.steer(Request::Pause, State::Paused);
        }
    }

    pub fn command(&mut self, command: ByteBuf) {
        self.seen.posting.notice = None;
        self.send(Request::Command(command));
        if self.order.launch.starts_itself() && self.state() != State::Paused {
            self.steer(Request::Play, State::Running);
        }
    }

    pub fn ask(&mut self, query: ByteBuf) -> oneshot::Receiver<ByteBuf> {
        let (sender, receiver) = oneshot::channel();
        if !matches!(self.phase, Phase::NoJob) {
            self.answers.push_back(sender);
            self.send(Request::Ask(query));
        }
        receiver
    }

    pub fn set_pace(&mut self, pace: Option<f32>) {
        if std::mem::replace(&mut self.pace, pace) != pace {
            self.send(Request::Pace(pace));
        }
    }

    /// Whether the job is in a state to be asked about what is on screen.
    pub fn can_answer(&self) -> bool {
        let settled = self.order.launch != Launch::AtOnce || self.state() == State::Done;
        matches!(self.phase, Phase::Built(_)) && settled && self.seen.snapshot.is_some()
    }

    fn state(&self) -> State {
        self.seen.posting.state
    }

    fn go(&mut self, request: Request, state: State) {
        if matches!(self.phase, Phase::NoJob) || matches!(self.state(), State::Done | State::Failed)
        {
            self.seen.made.clear();
            self.start();
        }
        self.steer(request, state);
    }

    fn steer(&mut self, request: Request, state: State) {
        self.send(request);
        if !matches!(self.phase, Phase::Fetching(_)) {
            (self.steered_by, self.seen.posting.state) = (self.sent, state);
            self.publish();
        }
    }

    fn send(&mut self, request: Request) {
        if let Phase::Fetching(waiting) = &mut self.phase {
            waiting.push(request);
        } else if let Some(worker) = &self.worker {
            self.sent += 1;
            worker.send(&(self.sent, request), &[]);
        }
    }

    fn post(&self) {
        let mut posting = self.seen.posting.clone();
        if self.order.launch == Launch::AtOnce {
            posting.state = match posting.state {
                State::Running => State::Loading,
                State::Done => State::Ready,
                state => state,
            };
        }
        self.pin.post(posting);
    }

    fn publish(&self) {
        self.post();
        self.redraw.force_update();
    }
}

//! One component's dealings with its worker, in bytes. [`super::Job`] adds the types.
//!
//! The state changes as soon as a button is pressed. Requests are numbered, so a report that was
//! already on its way cannot change it back.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use futures_channel::oneshot;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use protocol::message::{ByteBuf, Reply, Report, Request};
use protocol::{Artefact, Half, Progress, State};
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;
use yew::prelude::*;

use super::Launch;
use super::worker::{Heard, Worker};
use crate::shell::board::{Pin, Posting};
use crate::store;

/// The constants of a `Task`.
#[derive(Clone, Copy)]
pub struct Nature {
    pub name: &'static str,
    pub half: Half,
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
    pub posting: Posting,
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
    pin: Pin,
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
                pin: Pin::default(),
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
            self.stop(Posting::default());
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

    fn start(&mut self) {
        let spare =
            self.worker.take().filter(|_| !self.nature.heavy && self.order.inputs.is_empty());
        let cancel = Some(self.callback(|session, ()| session.cancel()));
        self.stop(Posting { state: State::Loading, cancel, ..Posting::default() });
        (self.worker, self.phase) = (spare, Phase::Fetching(Vec::new()));
        if self.order.launch.starts_itself() {
            self.send(Request::Play);
        }
        let (run, order) = (self.run, self.order.clone());
        if order.inputs.is_empty() {
            return self.build(order, &[]);
        }
        let progress = self.callback(move |session, progress: Progress| {
            if session.run == run {
                session.seen.posting.progress = progress;
                session.post();
            }
        });
        let ids = order.inputs.clone();
        let fetched =
            self.callback(
                move |session, blobs: Result<Vec<Blob>, store::StoreError>| match blobs {
                    _ if session.run != run => {}
                    Ok(blobs) => session.build(order.clone(), &blobs),
                    Err(error) => session.fail(error.to_string()),
                },
            );
        spawn_local(async move {
            let mut blobs = Vec::new();
            for id in &ids {
                match store::blob(id, progress.clone()).await {
                    Ok(blob) => blobs.push(blob),
                    Err(error) => return fetched.emit(Err(error)),
                }
            }
            fetched.emit(Ok(blobs));
        });
    }

    fn build(&mut self, order: Order, inputs: &[Blob]) {
        let hear = self.callback(Self::hear);
        let worker =
            match self.worker.take().map_or_else(|| Worker::spawn(self.nature.half, hear), Ok) {
                Ok(worker) => self.worker.insert(worker),
                Err(why) => return self.hear(Heard::Died(why)),
            };
        self.sent += 1;
        self.started_by = self.sent;
        let start = Request::Start { name: self.nature.name.into(), task: (*order.task).clone() };
        worker.send(&(self.sent, start), inputs);
        let fetching = std::mem::replace(&mut self.phase, Phase::Offered(order, self.sent));
        self.send(Request::Pace(self.pace));
        if let Phase::Fetching(waiting) = fetching {
            for request in waiting {
                let steers = matches!(request, Request::Play | Request::Step);
                self.send(request);
                if steers {
                    self.steered_by = self.sent;
                }
            }
        }
        self.seen.posting.progress = Progress::default();
        self.publish();
    }

    /// Asks the job to take on the lab's latest order. One offer is open at a time, so a dragged
    /// slider cannot queue up more work than the worker can do.
    fn offer(&mut self) {
        match &self.phase {
            Phase::Built(built) if built.inputs == self.order.inputs => {
                self.send(Request::Retune((*self.order.task).clone()));
                self.phase = Phase::Offered(self.order.clone(), self.sent);
                if self.order.launch.starts_itself() {
                    self.steer(Request::Play, State::Running);
                }
            }
            _ if self.order.launch != Launch::OnPlay => self.reset(),
            _ => {}
        }
    }

    fn outgrown(&mut self) {
        if self.order.launch != Launch::OnPlay {
            let plays = self.plays_after_offer;
            self.reset();
            if plays {
                self.play();
            }
        } else if let Phase::Offered(order, _) = std::mem::take(&mut self.phase) {
            self.phase =
                Phase::Built(Order { task: self.seen.task.clone().unwrap_or_default(), ..order });
        }
    }

    fn stop(&mut self, posting: Posting) {
        (self.worker, self.phase, self.plays_after_offer) = (None, Phase::NoJob, false);
        self.run += 1;
        self.answers.clear();
        self.seen.posting = posting;
        self.publish();
    }

    fn cancel(&mut self) {
        let retry = (self.order.launch != Launch::OnPlay)
            .then(|| self.callback(|session, ()| session.start()));
        self.stop(Posting {
            notice: retry.as_ref().map(|_| "Cancelled.".into()),
            retry,
            ..Posting::default()
        });
    }

    fn fail(&mut self, error: String) {
        let retry = self.callback(|session, ()| match session.order.launch {
            Launch::OnPlay => session.play(),
            _ => session.start(),
        });
        self.stop(Posting {
            state: State::Failed,
            error: Some(error),
            retry: Some(retry),
            ..Posting::default()
        });
    }

    fn hear(&mut self, heard: Heard) {
        match heard {
            Heard::Died(why) => self.fail(format!("The background worker stopped: {why}.")),
            Heard::Reply((_, Reply::Made(artefact)), Some(blob)) => {
                store::put(artefact.clone(), blob);
                self.seen.made.push(artefact);
            }
            Heard::Reply((number, _), _) if number < self.started_by => {}
            Heard::Reply((number, Reply::Report(report)), _) => self.take_report(number, report),
            Heard::Reply((_, Reply::Outgrown), _) => self.outgrown(),
            Heard::Reply((_, Reply::Answer(answer)), _) => {
                drop(self.answers.pop_front().map(|asker| asker.send(answer)))
            }
            Heard::Reply((_, Reply::Refused(reason)), _) => self.seen.posting.notice = Some(reason),
            Heard::Reply((_, Reply::Listening | Reply::Made(_)), _) => {}
        }
    }

    fn take_report(&mut self, number: u32, report: Report) {
        let Report { state, progress, error, snapshot, seconds, memory } = report;
        let mut accepted = false;
        if let Phase::Offered(order, offered_by) = &self.phase
            && number >= *offered_by
        {
            self.seen.task = Some(order.task.clone());
            (self.phase, self.plays_after_offer, accepted) =
                (Phase::Built(order.clone()), false, true);
        }
        self.seen.snapshot = snapshot.map(Rc::new);
        self.seen.edition += 1;
        let posting = &mut self.seen.posting;
        (posting.progress, posting.seconds, posting.memory) = (progress, seconds, memory);
        if number >= self.steered_by {
            (posting.state, posting.error) = (state, error);
        }
        if self.state() == State::Running {
            self.pull_soon();
        } else if self.state() == State::Done && self.nature.ends_when_done {
            (self.worker, self.phase) = (None, Phase::NoJob);
            self.answers.clear();
        }
        if accepted && self.seen.task.as_ref() != Some(&self.order.task) {
            self.offer();
        }
        self.publish();
    }

    fn pull_soon(&mut self) {
        let pull = self.callback(|session, ()| session.send(Request::Pull));
        self.next_pull = match self.nature.snapshot_ms {
            0 => (None, Some(request_animation_frame(move |_| pull.emit(())))),
            wait => (Some(Timeout::new(wait, move || pull.emit(()))), None),
        };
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

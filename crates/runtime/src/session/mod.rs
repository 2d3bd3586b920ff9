//! The page's side of one job, without the browser.
//!
//! A [`Session`] is told what the student does and what the worker says. It answers with [`Effect`]s,
//! which `ui::job` carries out. The state changes as soon as a button is pressed. Requests are
//! numbered, so a report that was already on its way cannot change it back.

mod replies;
mod start;

use std::rc::Rc;

use crate::message::{ByteBuf, Numbered, Request, encode};
use crate::{Progress, RunRecord, State, Task};

/// When a job is built and started.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Launch {
    /// Built at once, so that there is a picture, and started by play. A changed task is offered to
    /// the job's `retune`, and otherwise replaces it.
    Prepared,
    /// Nothing is fetched or built until play. A changed task that the job will not take on waits
    /// for the next run.
    OnPlay,
    /// A computation rather than a run: it starts at once, and again whenever the task changes. The
    /// status says `loading`, then `ready`.
    AtOnce,
    /// As `AtOnce`, but worth watching: the status says `running`, then `done`.
    Live,
}

impl Launch {
    pub fn starts_itself(self) -> bool {
        matches!(self, Self::AtOnce | Self::Live)
    }
}

/// The constants of a [`Task`].
#[derive(Clone, Copy)]
pub struct TaskInfo {
    pub name: &'static str,
    pub worker: &'static str,
    pub heavy: bool,
    pub ends_when_done: bool,
    pub snapshot_ms: u32,
}

impl TaskInfo {
    pub fn of<T: Task>() -> Self {
        Self {
            name: T::NAME,
            worker: T::WORKER,
            heavy: T::HEAVY,
            ends_when_done: T::ENDS_WHEN_DONE,
            snapshot_ms: T::SNAPSHOT_MS,
        }
    }
}

/// A task in bytes, and when to run it.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub task: Rc<ByteBuf>,
    pub inputs: Vec<String>,
    pub launch: Launch,
}

impl Order {
    pub fn new(task: &impl Task, launch: Launch) -> Self {
        Self { task: Rc::new(encode(task)), inputs: task.inputs(), launch }
    }
}

/// What a lab sees of the run.
#[derive(Clone, Default)]
pub struct RunView {
    pub state: State,
    pub progress: Progress,
    pub count: crate::Count,
    pub error: Option<String>,
    /// Why the last command was not carried out.
    pub refusal: Option<String>,
    /// Why there is no job, if the student may try again.
    pub interruption: Option<Interruption>,
    /// How long the job has worked.
    pub seconds: f64,
    /// The worker's memory, in bytes.
    pub memory: f64,
    pub snapshot: Option<Rc<ByteBuf>>,
    /// The task that the snapshot is of.
    pub task: Option<Rc<ByteBuf>>,
    pub made: Vec<crate::Artefact>,
    /// Counts the snapshots.
    pub edition: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interruption {
    Cancelled,
    /// A download failed, or the worker stopped.
    Broken,
}

/// What the browser must do next.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Get these artefacts, then call [`Session::inputs_arrived`] or [`Session::fail`].
    Fetch(Vec<String>),
    /// Send this with the fetched artefacts, to a new worker if there is none.
    Start(Numbered<Request>),
    Send(Numbered<Request>),
    /// Forget the download and the unanswered questions.
    Abandon,
    EndWorker,
    /// The answer to the oldest question.
    Answer(ByteBuf),
    /// Call [`Session::pull`] when the page is ready to draw again.
    PullSoon,
    /// The view has changed.
    Redraw,
}

#[derive(Default)]
enum Phase {
    #[default]
    NoJob,
    /// The inputs of this order are on their way, and these requests wait for them.
    Fetching(Order, Vec<Request>),
    /// The worker has been given this order, by this request, and has not yet answered.
    Offered(Order, u32),
    Built(Order),
}

pub struct Session {
    pub info: TaskInfo,
    /// What the lab wants now. The worker may still be on an earlier order.
    order: Order,
    phase: Phase,
    view: RunView,
    record: RunRecord,
    effects: Vec<Effect>,
    pace: Option<f32>,
    sent: u32,
    /// Replies from before this request are about an earlier job.
    started_by: u32,
    /// Reports from before this request have an outdated state.
    steered_by: u32,
    /// Whether play was pressed while an offer was open.
    plays_after_offer: bool,
}

impl Session {
    /// With a record of an earlier run of this order, that run is brought back.
    pub fn open(info: TaskInfo, order: Order, earlier: Option<RunRecord>) -> Self {
        let mut session = Self {
            info,
            order,
            phase: Phase::NoJob,
            view: RunView::default(),
            record: RunRecord::default(),
            effects: Vec::new(),
            pace: None,
            sent: 0,
            started_by: 0,
            steered_by: 0,
            plays_after_offer: false,
        };
        match earlier {
            Some(record) => session.restore(record),
            None => session.reset(),
        }
        session
    }

    pub fn order(&self) -> &Order {
        &self.order
    }

    pub fn view(&self) -> &RunView {
        &self.view
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Whether the student has started a run, which they would not want to lose.
    pub fn has_run(&self) -> bool {
        let has_begun = self.record.replay.steps > 0 || self.view.state == State::Running;
        has_begun && !self.order.launch.starts_itself() && self.view.interruption.is_none()
    }

    pub fn record(&self) -> Option<RunRecord> {
        let wanted = (*self.order.task).clone();
        self.has_run().then(|| RunRecord { wanted, ..self.record.clone() })
    }

    /// A link must reproduce its lab, so an order that came `by_link` never builds on the old run.
    pub fn reorder(&mut self, order: Order, by_link: bool, earlier: Option<RunRecord>) {
        if order == self.order {
            return;
        }
        let old = std::mem::replace(&mut self.order, order);
        if let Some(record) = earlier {
            return self.restore(record);
        }
        let launch = self.order.launch;
        match self.phase {
            _ if old.launch != launch || (by_link && launch != Launch::AtOnce) => self.reset(),
            Phase::NoJob | Phase::Fetching(..) if launch != Launch::OnPlay => self.reset(),
            Phase::Built(_) => self.offer(),
            _ => {}
        }
    }

    pub fn reset(&mut self) {
        if self.order.launch == Launch::OnPlay {
            self.stop(State::Ready);
            (self.view.snapshot, self.view.task) = (None, None);
            self.view.made.clear();
        } else {
            self.start(self.order.clone());
        }
    }

    pub fn play(&mut self) {
        let is_offering = matches!(self.phase, Phase::Offered(..));
        if matches!(self.view.state, State::Done | State::Failed) || self.has_no_job() {
            self.start(self.order.clone());
        } else {
            self.plays_after_offer = is_offering;
        }
        self.steer(Request::Play, State::Running);
    }

    /// A finished run stays as it is, unless the controls now ask for another.
    pub fn step(&mut self) {
        let is_current = self.view.task.as_ref() == Some(&self.order.task);
        match self.view.state {
            State::Done if is_current => return,
            State::Done | State::Failed => self.start(self.order.clone()),
            _ if self.has_no_job() => self.start(self.order.clone()),
            _ => {}
        }
        self.steer(Request::Step, State::Paused);
    }

    pub fn pause(&mut self) {
        self.plays_after_offer = false;
        if let Phase::Fetching(..) = self.phase {
            self.cancel();
        } else if matches!(self.view.state, State::Running | State::Loading) {
            self.steer(Request::Pause, State::Paused);
        }
    }

    pub fn command(&mut self, command: ByteBuf) {
        self.view.refusal = None;
        self.send(Request::Command(command));
        if self.order.launch.starts_itself() && self.view.state != State::Paused {
            self.steer(Request::Play, State::Running);
        }
    }

    /// Says whether an [`Effect::Answer`] will come.
    pub fn ask(&mut self, query: ByteBuf) -> bool {
        self.send(Request::Ask(query));
        !self.has_no_job()
    }

    pub fn pull(&mut self) {
        self.send(Request::Pull);
    }

    pub fn set_pace(&mut self, pace: Option<f32>) {
        if std::mem::replace(&mut self.pace, pace) != pace {
            self.send(Request::Pace(pace));
        }
    }

    /// Whether the job is in a state to be asked about what is on screen.
    pub fn can_answer(&self) -> bool {
        let settled = self.order.launch != Launch::AtOnce || self.view.state == State::Done;
        matches!(self.phase, Phase::Built(_)) && settled && self.view.snapshot.is_some()
    }

    fn has_no_job(&self) -> bool {
        matches!(self.phase, Phase::NoJob)
    }

    /// Sends a request that changes the state, and shows the new state at once.
    fn steer(&mut self, request: Request, state: State) {
        self.send(request);
        if !matches!(self.phase, Phase::Fetching(..)) {
            (self.steered_by, self.view.state) = (self.sent, state);
            self.effects.push(Effect::Redraw);
        }
    }

    fn send(&mut self, request: Request) {
        match &mut self.phase {
            Phase::NoJob => {}
            Phase::Fetching(_, waiting) => waiting.push(request),
            Phase::Offered(..) | Phase::Built(_) => {
                self.sent += 1;
                self.effects.push(Effect::Send((self.sent, request)));
            }
        }
    }
}

//! The worker's loop, without the browser: obey requests, work a slice, report.

use crate::entry::AnyJob;
use crate::message::{Garbled, Numbered, Reply, Report, Request};
use crate::{Artefact, Change, Entry, Flow, Inputs, JobError, Made, Progress, Replay, State};

/// How long the job runs before requests get a turn.
const SLICE_MS: f64 = 6.0;
/// Flat out, the job works this many times as long as its snapshots take.
const WORK_PER_SNAPSHOT: f64 = 8.0;
/// A paced job that fell behind, in a hidden tab say, catches up by no more than this.
const CATCH_UP_MS: f64 = 100.0;

/// What a runner needs from its surroundings.
pub trait Host {
    fn now_ms(&self) -> f64;
    fn memory_bytes(&self) -> f64;
    /// `attachment` is the bytes of a [`Reply::Made`].
    fn send(&self, reply: Numbered<Reply>, attachment: Option<&[u8]>);
}

/// When [`Runner::work`] should be called again, if no request comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    Now,
    AfterMs(f64),
    Never,
}

pub struct Runner<H> {
    host: H,
    entries: &'static [&'static [Entry]],
    job: Option<Box<dyn AnyJob>>,
    state: State,
    error: Option<String>,
    latest_request: u32,
    /// Milliseconds a step, when the job is paced.
    step_ms: Option<f64>,
    next_step_at: f64,
    next_snapshot_at: f64,
    /// Whether the page is waiting for a report.
    wanted: bool,
    /// Whether there is anything that it has not seen.
    changed: bool,
    spent_ms: f64,
    counted_until: f64,
    steps: u64,
    /// Those that the page has not been told of.
    changes: Vec<(u64, Change)>,
    /// What is left of a replay, with its changes in reverse order.
    replay: Option<Replay>,
}

impl<H: Host> Runner<H> {
    pub fn new(host: H, entries: &'static [&'static [Entry]]) -> Self {
        host.send((0, Reply::Listening), None);
        Self {
            host,
            entries,
            job: None,
            state: State::Ready,
            error: None,
            latest_request: 0,
            step_ms: None,
            next_step_at: 0.0,
            next_snapshot_at: 0.0,
            wanted: false,
            changed: false,
            spent_ms: 0.0,
            counted_until: 0.0,
            steps: 0,
            changes: Vec::new(),
            replay: None,
        }
    }

    pub fn handle(
        &mut self,
        (number, request): Numbered<Request>,
        inputs: Result<Inputs, JobError>,
    ) {
        self.latest_request = number;
        self.count_time();
        let open = matches!(self.state, State::Ready | State::Paused | State::Running);
        match request {
            Request::Pull => return self.wanted = true,
            Request::Pace(pace) => return self.set_pace(pace),
            Request::Ask(query) => return self.answer(&query),
            Request::Start { name, task } => self.start(&name, &task, inputs),
            Request::Replay(mut replay) => {
                replay.changes.reverse();
                self.replay = Some(replay).filter(|_| self.job.is_some());
            }
            Request::Retune(_) if self.replay.is_some() => return self.send(Reply::NeedsRestart),
            Request::Command(_) | Request::Step if self.replay.is_some() => {}
            Request::Retune(task) => {
                if !self.change(Change::Retune(task)) {
                    return self.send(Reply::NeedsRestart);
                }
            }
            Request::Command(command) => drop(self.change(Change::Command(command))),
            Request::Play if open => {
                (self.state, self.next_step_at) = (State::Running, self.host.now_ms())
            }
            Request::Pause if self.state == State::Running => self.state = State::Paused,
            Request::Step if open => {
                self.state = State::Paused;
                self.advance();
            }
            Request::Play | Request::Pause | Request::Step => {}
        }
        (self.wanted, self.changed, self.next_snapshot_at) = (true, true, 0.0);
    }

    /// Runs the job for one slice, and reports if a report is due.
    pub fn work(&mut self) -> Next {
        let mut now = self.host.now_ms();
        let slice_ends = now + SLICE_MS;
        self.next_step_at = self.next_step_at.max(now - CATCH_UP_MS);
        while now < slice_ends {
            if self.replay.is_some() {
                self.continue_replay();
            } else if self.state == State::Running && self.next_step_at <= now {
                self.advance();
                self.next_step_at += self.step_ms.unwrap_or(0.0);
            } else {
                break;
            }
            now = self.host.now_ms();
            self.spent_ms += now - std::mem::replace(&mut self.counted_until, now);
        }
        let wait = if self.replay.is_some() { 0.0 } else { self.next_step_at - now };
        let running = self.state == State::Running || self.replay.is_some();
        // The last report of a run goes unasked: a hidden tab draws no frames, and never pulls.
        let due = self.wanted && (now >= self.next_snapshot_at || wait > 0.0);
        if self.changed && (due || !running) {
            self.report();
        }
        match running {
            true if wait > 0.0 => Next::AfterMs(wait),
            true => Next::Now,
            false => Next::Never,
        }
    }

    fn start(&mut self, name: &str, task: &[u8], inputs: Result<Inputs, JobError>) {
        // The old job goes first, so that the new one can use its memory.
        (self.job, self.state, self.error) = (None, State::Ready, None);
        (self.steps, self.changes, self.replay) = (0, Vec::new(), None);
        let entry = self.entries.iter().copied().flatten().find(|entry| entry.name == name);
        match inputs.and_then(|inputs| (entry.ok_or(Garbled)?.build)(task, inputs)) {
            Ok(job) => self.job = Some(job),
            Err(error) => self.fail(error),
        }
        let now = self.host.now_ms();
        self.spent_ms = now - std::mem::replace(&mut self.counted_until, now);
    }

    fn set_pace(&mut self, steps_a_second: Option<f32>) {
        self.step_ms = steps_a_second.map(|pace| 1000.0 / f64::from(pace));
        self.next_step_at = self.host.now_ms();
    }

    fn answer(&mut self, query: &[u8]) {
        let answer = self.job.as_mut().and_then(|job| job.answer(query).ok());
        // An empty answer does not decode, which tells the page that there is none.
        self.send(Reply::Answer(answer.unwrap_or_default()));
    }

    /// Says whether the job took the change.
    fn change(&mut self, change: Change) -> bool {
        let Some(job) = &mut self.job else { return false };
        let outcome = match &change {
            Change::Retune(task) => job.retune(task).map(Some).ok_or(None),
            Change::Command(command) => job.command(command).map_err(Some),
        };
        match outcome {
            Ok(flow) => flow.into_iter().for_each(|flow| self.follow(flow)),
            Err(refusal) => {
                refusal.into_iter().for_each(|JobError(reason)| self.send(Reply::Refused(reason)));
                return false;
            }
        }
        // The page already has the changes of a replay.
        self.changes.extend(self.replay.is_none().then_some((self.steps, change)));
        true
    }

    /// Makes the replay's next change or step. A run that was not finished ends up paused, and
    /// no record can take a run past its end.
    fn continue_replay(&mut self) {
        let Some(Replay { changes, steps }) = &mut self.replay else { return };
        if let Some((_, change)) = changes.pop_if(|(step, _)| *step <= self.steps) {
            if !self.change(change) {
                self.replay = None;
                self.fail(JobError(
                    "The record of this run has a change that cannot be made.".into(),
                ));
                (self.changed, self.next_snapshot_at) = (true, 0.0);
            }
        } else if self.steps < *steps && !matches!(self.state, State::Done | State::Failed) {
            if self.state == State::Ready {
                self.state = State::Paused;
            }
            self.advance();
        } else {
            if !changes.is_empty() {
                self.fail(JobError("The record of this run goes on after its end.".into()));
            }
            (self.replay, self.changed, self.next_snapshot_at) = (None, true, 0.0);
        }
    }

    fn advance(&mut self) {
        (self.changed, self.steps) = (true, self.steps + 1);
        match self.job.as_mut().map_or(Ok(Flow::Done), |job| job.advance()) {
            Ok(flow) => self.follow(flow),
            Err(error) => self.fail(error),
        }
    }

    fn follow(&mut self, flow: Flow) {
        self.error = None;
        self.state = match (flow, self.state) {
            (Flow::Done, _) => State::Done,
            (Flow::Continue, State::Done | State::Failed) => State::Paused,
            (Flow::Continue, state) => state,
        };
    }

    fn fail(&mut self, JobError(message): JobError) {
        (self.state, self.error) = (State::Failed, Some(message));
    }

    fn count_time(&mut self) {
        let now = self.host.now_ms();
        if self.state == State::Running {
            self.spent_ms += now - self.counted_until;
        }
        self.counted_until = now;
    }

    fn report(&mut self) {
        for Made { kind, name, provenance, bytes } in
            self.job.iter_mut().flat_map(|job| job.take_made())
        {
            let artefact = Artefact::of(&bytes, kind, name, provenance);
            self.host.send((self.latest_request, Reply::Made(artefact)), Some(&bytes));
        }
        let started = self.host.now_ms();
        let (seconds, memory) = (self.spent_ms / 1000.0, self.host.memory_bytes());
        let report = match &self.replay {
            Some(replay) => Report {
                state: State::Loading,
                progress: Progress::new(
                    "Bringing back your run",
                    self.steps as f32 / replay.steps as f32,
                ),
                seconds,
                memory,
                ..Report::default()
            },
            None => Report {
                state: self.state,
                progress: self.job.as_ref().map(|job| job.progress()).unwrap_or_default(),
                count: self.job.as_ref().and_then(|job| job.count()),
                error: self.error.clone(),
                snapshot: self.job.as_mut().map(|job| job.snapshot()),
                seconds,
                memory,
                steps: self.steps,
                changes: std::mem::take(&mut self.changes),
            },
        };
        self.send(Reply::Report(report));
        let now = self.host.now_ms();
        self.next_snapshot_at = now + WORK_PER_SNAPSHOT * (now - started);
        (self.wanted, self.changed) = (false, false);
    }

    fn send(&self, reply: Reply) {
        self.host.send((self.latest_request, reply), None);
    }
}

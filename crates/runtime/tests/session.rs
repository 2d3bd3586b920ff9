//! The page's session and the worker's loop, joined by queues in place of a browser.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use linalg::Random;
use runtime::message::{Numbered, Reply, Request, decode, encode};
use runtime::session::{Effect, Interruption, Launch, Order, Session, TaskInfo};
use runtime::{Entry, Flow, Host, Inputs, Job, JobError, Progress, RunRecord, Runner, State, Task};

const STEPS: u32 = 40;

/// A run can go on with another `factor`, but not with another `seed`.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Mix {
    seed: u32,
    factor: u32,
}

impl Task for Mix {
    const NAME: &'static str = "mix";
    /// The task, the step, and a value that depends on everything that has happened.
    type Snapshot = (Mix, u32, u32);
    type Command = u32;
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        vec!["data".into()]
    }
}

struct MixJob((Mix, u32, u32));

impl Job for MixJob {
    type Task = Mix;

    fn new(task: Mix, _: Inputs) -> Result<Self, JobError> {
        Ok(Self((task.clone(), 0, task.seed)))
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let (task, step, value) = &mut self.0;
        (*step, *value) = (*step + 1, value.wrapping_mul(31).wrapping_add(task.factor));
        Ok(Flow::done_if(*step >= STEPS))
    }

    fn snapshot(&mut self) -> (Mix, u32, u32) {
        self.0.clone()
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    fn answer(&mut self, (): ()) {}

    fn command(&mut self, bits: u32) -> Result<Option<Flow>, JobError> {
        self.0.2 ^= bits;
        Ok(None)
    }

    fn retune(&mut self, task: Mix) -> Option<Flow> {
        (task.seed == self.0.0.seed).then(|| {
            self.0.0 = task;
            Flow::done_if(self.0.1 >= STEPS)
        })
    }
}

type Replies = RefCell<VecDeque<Numbered<Reply>>>;

/// The clock, and the replies that the page has not read yet.
#[derive(Clone, Default)]
struct Outbox(Rc<(Cell<f64>, Replies)>);

impl Host for Outbox {
    fn now_ms(&self) -> f64 {
        self.0.0.replace(self.0.0.get() + 2.0)
    }

    fn memory_bytes(&self) -> f64 {
        0.0
    }

    fn send(&self, reply: Numbered<Reply>, _: Option<&[u8]>) {
        self.0.1.borrow_mut().push_back(reply);
    }
}

struct Tab {
    session: Session,
    launch: Launch,
    worker: Option<(Runner<Outbox>, Outbox, VecDeque<Numbered<Request>>)>,
    is_downloading: bool,
    wants_pull: bool,
}

impl Tab {
    fn open(task: &Mix, launch: Launch, earlier: Option<RunRecord>) -> Self {
        let session = Session::open(TaskInfo::of::<Mix>(), Order::new(task, launch), earlier);
        Self { session, launch, worker: None, is_downloading: false, wants_pull: false }
    }

    fn set(&mut self, task: &Mix, by_link: bool) {
        self.session.reorder(Order::new(task, self.launch), by_link, None);
    }

    fn carry_out(&mut self) {
        const JOBS: &[&[Entry]] = &[&[Entry::of::<MixJob>()]];
        for effect in self.session.take_effects() {
            match effect {
                Effect::Fetch(_) => self.is_downloading = true,
                Effect::Abandon => self.is_downloading = false,
                Effect::EndWorker => self.worker = None,
                Effect::Start(request) => {
                    let outbox = Outbox::default();
                    self.worker =
                        Some((Runner::new(outbox.clone(), JOBS), outbox, [request].into()));
                }
                Effect::Send(request) => self.worker.as_mut().unwrap().2.push_back(request),
                Effect::PullSoon => self.wants_pull = true,
                Effect::Answer(_) | Effect::Redraw => {}
            }
        }
    }

    /// Lets one of four things happen, if it can.
    fn tick(&mut self, which: usize) {
        self.carry_out();
        match (which % 4, &mut self.worker) {
            (0, _) if std::mem::take(&mut self.is_downloading) => self.session.inputs_arrived(),
            (1, _) if std::mem::take(&mut self.wants_pull) => self.session.pull(),
            (2, Some((runner, _, inbox))) => {
                inbox.drain(..).for_each(|request| runner.handle(request, Ok(Inputs::default())));
                runner.work();
            }
            (3, Some((_, outbox, _))) => {
                let reply = outbox.0.1.borrow_mut().pop_front();
                reply.into_iter().for_each(|reply| self.session.receive(reply));
            }
            _ => {}
        }
    }

    fn settle(&mut self) -> (State, Option<(Mix, u32, u32)>) {
        (0..2000).for_each(|which| self.tick(which));
        (self.session.view().state, self.shown())
    }

    fn shown(&self) -> Option<(Mix, u32, u32)> {
        self.session.view().snapshot.as_ref().map(|bytes| decode(bytes).unwrap())
    }
}

const TASK: Mix = Mix { seed: 1, factor: 1 };

#[test]
fn a_report_that_was_on_its_way_does_not_undo_a_pause() {
    let mut tab = Tab::open(&TASK, Launch::Prepared, None);
    tab.settle();
    tab.session.play();
    tab.tick(2);
    tab.session.pause();
    tab.tick(3);
    assert!(tab.shown().unwrap().1 > 0, "the report has arrived");
    assert_eq!(tab.session.view().state, State::Paused);
}

#[test]
fn one_more_step_leaves_a_finished_run_alone_and_play_starts_a_new_one() {
    let mut tab = Tab::open(&TASK, Launch::Prepared, None);
    tab.session.play();
    let finished = tab.settle();
    assert_eq!((finished.0, finished.1.as_ref().unwrap().1), (State::Done, STEPS));
    tab.session.step();
    assert_eq!(tab.settle(), finished);
    tab.session.play();
    assert_eq!(tab.session.view().state, State::Loading);
    assert_eq!(tab.settle(), finished);
}

#[test]
fn a_control_builds_on_the_run_and_a_link_does_not() {
    for (by_link, step) in [(false, 1), (true, 0)] {
        let mut tab = Tab::open(&TASK, Launch::Prepared, None);
        tab.session.step();
        tab.settle();
        tab.set(&Mix { factor: 2, ..TASK }, by_link);
        let (task, at, _) = tab.settle().1.unwrap();
        assert_eq!((task.factor, at), (2, step));
    }
}

#[test]
fn a_cancelled_or_failed_download_can_be_tried_again() {
    let mut tab = Tab::open(&TASK, Launch::AtOnce, None);
    tab.session.cancel();
    assert_eq!(tab.settle(), (State::Ready, None));
    assert_eq!(tab.session.view().interruption, Some(Interruption::Cancelled));
    tab.session.retry();
    tab.session.fail("no network".into());
    assert_eq!(tab.settle(), (State::Failed, None));
    tab.session.retry();
    assert_eq!((tab.settle().0, tab.session.view().error.clone()), (State::Done, None));
}

/// Presses buttons and changes settings at random, while messages are still on their way.
fn use_at_random(launch: Launch, seed: u32) -> (Tab, Mix) {
    let (mut random, mut task) = (Random::stream(seed, 0), TASK);
    let mut tab = Tab::open(&task, launch, None);
    for _ in 0..120 {
        match random.below(24) {
            0 | 1 => tab.session.play(),
            2 => tab.session.pause(),
            3 | 4 => tab.session.step(),
            5 => tab.session.command(encode(&(random.below(256) as u32))),
            6 | 7 => task.factor += 1,
            8 if random.below(4) == 0 => task.seed += 1,
            9 if random.below(4) == 0 => tab.session.reset(),
            which => tab.tick(which),
        }
        tab.set(&task, false);
        let named = tab.session.view().task.as_ref().map(|bytes| decode(bytes).unwrap());
        assert_eq!(named, tab.shown().map(|(task, ..)| task), "{launch:?}, seed {seed}");
    }
    (tab, task)
}

#[test]
fn a_snapshot_always_belongs_to_the_task_that_it_names() {
    for launch in [Launch::Prepared, Launch::OnPlay, Launch::AtOnce, Launch::Live] {
        for seed in 0..200 {
            let (mut tab, task) = use_at_random(launch, seed);
            let (state, shown) = tab.settle();
            assert!(!matches!(state, State::Loading | State::Running), "{launch:?}, seed {seed}");
            if launch != Launch::OnPlay && tab.session.view().interruption.is_none() {
                assert_eq!(shown.unwrap().0, task, "{launch:?}, seed {seed}");
            }
        }
    }
}

#[test]
fn a_record_brings_any_run_back_to_the_same_numbers() {
    let mut restored = 0;
    for launch in [Launch::Prepared, Launch::OnPlay] {
        for seed in 0..200 {
            let (mut tab, task) = use_at_random(launch, seed);
            tab.session.pause();
            let before = tab.settle();
            let Some(record) = tab.session.record() else { continue };
            let mut reloaded = Tab::open(&task, launch, Some(record.clone()));
            assert_eq!(reloaded.settle(), before, "{launch:?}, seed {seed}");
            assert_eq!(reloaded.session.record(), Some(record), "a second reload works too");
            restored += 1;
        }
    }
    assert!(restored > 100, "{restored}");
}

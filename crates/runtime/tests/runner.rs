//! The job loop, on a clock that the test turns, with a job that only counts.

use std::cell::{Cell, RefCell};

use runtime::message::{Numbered, Reply, Report, Request, decode, encode};
use runtime::{
    Change, Entry, Flow, Host, Inputs, Job, JobError, Next, Progress, Replay, Runner, State, Task,
};

#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
struct CountTo(u32);

impl Task for CountTo {
    const NAME: &'static str = "count";
    type Snapshot = u32;
    type Command = u32;
    type Query = ();
    type Answer = u32;
}

struct Counter(u32, CountTo);

impl Job for Counter {
    type Task = CountTo;

    fn new(task: CountTo, _: Inputs) -> Result<Self, JobError> {
        if task.0 == 0 { Err(JobError("nothing to count".into())) } else { Ok(Self(0, task)) }
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        self.0 += 1;
        Ok(Flow::done_if(self.0 == self.1.0))
    }

    fn snapshot(&mut self) -> u32 {
        self.0
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    fn answer(&mut self, (): ()) -> u32 {
        self.0
    }

    fn command(&mut self, rewind_to: u32) -> Result<Option<Flow>, JobError> {
        self.0 = rewind_to;
        Ok(Some(Flow::Continue))
    }
}

#[derive(Default)]
struct Bench {
    now: Cell<f64>,
    reports: RefCell<Vec<Report>>,
}

impl Host for &Bench {
    fn now_ms(&self) -> f64 {
        self.now.replace(self.now.get() + 0.01)
    }

    fn memory_bytes(&self) -> f64 {
        0.0
    }

    fn send(&self, (_, reply): Numbered<Reply>, _: Option<&[u8]>) {
        if let Reply::Report(report) = reply {
            self.reports.borrow_mut().push(report);
        }
    }
}

impl Bench {
    fn start(&self, count: u32) -> Runner<&Self> {
        const JOBS: &[&[Entry]] = &[&[Entry::of::<Counter>()]];
        let mut runner = Runner::new(self, JOBS);
        send(&mut runner, Request::Start { name: "count".into(), task: encode(&CountTo(count)) });
        runner
    }

    fn latest(&self) -> (State, u32) {
        let reports = self.reports.borrow();
        let report = reports.last().unwrap();
        (report.state, decode(report.snapshot.as_ref().unwrap()).unwrap())
    }
}

fn send(runner: &mut Runner<&Bench>, request: Request) -> Next {
    runner.handle((1, request), Ok(Inputs::default()));
    runner.work()
}

#[test]
fn a_job_steps_runs_to_its_end_and_can_be_rewound() {
    let bench = Bench::default();
    let mut runner = bench.start(5000);
    assert_eq!(bench.latest(), (State::Ready, 0));
    send(&mut runner, Request::Step);
    assert_eq!(bench.latest(), (State::Paused, 1));

    assert_eq!(send(&mut runner, Request::Play), Next::Now);
    let reports = bench.reports.borrow().len();
    while runner.work() == Next::Now {}
    assert_eq!(bench.latest(), (State::Done, 5000));
    assert_eq!(bench.reports.borrow().len(), reports + 1, "only the last report goes unasked");

    send(&mut runner, Request::Command(encode(&7_u32)));
    assert_eq!(bench.latest(), (State::Paused, 7));
}

#[test]
fn a_paced_job_keeps_its_pace() {
    let bench = Bench::default();
    let mut runner = bench.start(101);
    send(&mut runner, Request::Pace(Some(50.0)));
    let mut next = send(&mut runner, Request::Play);
    while let Next::AfterMs(wait) = next {
        bench.now.set(bench.now.get() + wait + 3.0);
        next = runner.work();
    }
    assert_eq!(bench.latest(), (State::Done, 101));
    assert!((bench.now.get() - 2000.0).abs() < 10.0);
}

#[test]
fn a_job_that_cannot_be_built_says_why_and_cannot_be_played() {
    let bench = Bench::default();
    assert_eq!(send(&mut bench.start(0), Request::Play), Next::Never);
    let report = bench.reports.borrow_mut().pop().unwrap();
    assert_eq!((report.state, report.error.as_deref()), (State::Failed, Some("nothing to count")));
}

#[test]
fn a_record_cannot_take_a_run_past_its_end_or_claim_a_change_that_the_job_refuses() {
    let replayed = |changes| {
        let bench = Bench::default();
        send(&mut bench.start(5), Request::Replay(Replay { changes, steps: u64::MAX }));
        bench.latest()
    };
    assert_eq!(replayed(vec![]), (State::Done, 5));
    assert_eq!(replayed(vec![(2, Change::Retune(encode(&CountTo(9))))]), (State::Failed, 2));
    assert_eq!(replayed(vec![(7, Change::Command(encode(&0_u32)))]), (State::Failed, 5));
}

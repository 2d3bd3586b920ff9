//! A program for the first release, which lists every field and variant. It also passes at `c97affc`.

#![allow(deprecated)]

use std::cell::{Cell, RefCell};

use embed::latent::Side;
use jobs::labs::{LANGUAGE, reviews::Stepped, xor::PlaneJob};
use jobs::{Host, Inputs, Job, Next, Runner, finish};
use protocol::files::{Errand, FileKind, Outcome, Summary};
use protocol::labs::{counts, reviews, xor};
use protocol::message::{Numbered, Reply, Report, Request, decode, encode};
use protocol::{State, Task, link};

#[derive(Default)]
struct Page {
    now: Cell<f64>,
    replies: RefCell<Vec<Reply>>,
}

impl Host for &Page {
    fn now_ms(&self) -> f64 {
        self.now.replace(self.now.get() + 0.01)
    }

    fn memory_bytes(&self) -> f64 {
        0.0
    }

    fn send(&self, (_, reply): Numbered<Reply>, _: Option<&[u8]>) {
        self.replies.borrow_mut().push(reply);
    }
}

/// Runs a task to its end in a worker's loop. Gives the last snapshot, and the answers.
fn run<T: Task>(
    task: &T,
    inputs: Vec<Vec<u8>>,
    queries: &[T::Query],
) -> (T::Snapshot, Vec<T::Answer>) {
    let page = Page::default();
    let mut runner = Runner::new(&page, LANGUAGE);
    let start = Request::Start { name: T::NAME.into(), task: encode(task) };
    runner.handle((1, start), Ok(Inputs::new(inputs)));
    runner.handle((2, Request::Play), Ok(Inputs::default()));
    while runner.work() != Next::Never {}
    for query in queries {
        runner.handle((3, Request::Ask(encode(query))), Ok(Inputs::default()));
    }
    let (mut last, mut answers) = (None, Vec::new());
    for reply in page.replies.take() {
        match reply {
            Reply::Report(report) => last = Some(report),
            Reply::Answer(answer) => answers.push(decode(&answer).unwrap()),
            Reply::Listening | Reply::Made(_) | Reply::Refused(_) | Reply::Outgrown => {}
        }
    }
    let Report { state, progress: _, error, snapshot, seconds: _, memory: _ } = last.unwrap();
    assert_eq!((state, error), (State::Done, None));
    (decode(&snapshot.unwrap()).unwrap(), answers)
}

/// Gives the summary of a file, and the packed artefact.
fn read(kind: FileKind, text: &str) -> (Summary, Vec<u8>) {
    let errand = Errand::Read { kind, names: vec!["a.csv".into()], answers: Default::default() };
    let mut packed = Vec::new();
    let Outcome { error, awaits_partner: _, reading: _, read, snippet: _ } =
        jobs::files::language(errand, &[&Vec::from(text)], &mut |part, _| packed.extend(part));
    assert_eq!(error, None);
    (read.unwrap().1, packed)
}

#[test]
fn settings_read_and_write_their_links() {
    let (settings, bad) = link::read::<xor::XorSettings>("seed=7&tab=seeds");
    assert!(bad.is_empty());
    let xor::XorSettings {
        task,
        speed: _,
        tab,
        show_test: _,
        sharp: _,
        point: _,
        stage: _,
        pass: _,
    } = &settings;
    assert_eq!((task.seed, *tab), (7, xor::Tab::Seeds));
    assert_eq!(link::read::<xor::XorSettings>(&link::write(&settings)).0, settings);
    assert_eq!(link::write(&xor::XorSettings::default()), "");
}

#[test]
fn a_job_takes_its_task_and_answers_its_queries() {
    let mut job = finish::<PlaneJob>(xor::XorSettings::default().task, vec![]).unwrap();
    match job.answer(xor::Query::Spaces) {
        xor::Answer::Spaces(_, spaces) => assert!(!spaces.is_empty()),
        xor::Answer::Trace(_) => panic!("the answer to another query"),
    }
}

#[test]
fn counts_answers_with_its_numbers_or_with_a_sentence() {
    use counts::{Answer, Blocks, CountsTask, Input, MatrixKind, Question, Rankings, Source};
    let input = Input::Table(Default::default());
    let source = Source { matrix: MatrixKind::Textbook, input, window: 5, min_count: 1 };
    let weighting = text::counts::Weighting::Count;
    let task =
        CountsTask { source, weighting, smoothing: 1.0, centred: false, rank: 2, scaled: false };
    let questions = [
        Question::Block(Default::default(), Default::default()),
        Question::Neighbours(Side::Rows, "fool".into()),
        Question::Search(String::new()),
        Question::Neighbours(Side::Rows, "zebra".into()),
    ];
    let (snapshot, answers) = run(&task, vec![], &questions);

    let overview = snapshot.overview.unwrap();
    let squares: u32 = counts::Textbook::default().counts.iter().map(|count| count * count).sum();
    assert!((overview.error(0) - f64::from(squares).sqrt()).abs() < 0.01);
    let [
        Answer::Block(Blocks { frame: _, weights, reconstruction: _ }),
        Answer::Neighbours(Rankings { target, unknown: _, direct, latent: _ }),
        Answer::None(no_query),
        Answer::None(no_row),
    ] = &answers[..]
    else {
        panic!("{answers:?}")
    };
    assert_eq!(weights.row(1), [114.0, 80.0, 62.0, 89.0]);
    assert_eq!([target, &direct[0].label], ["fool", "wit"]);
    assert!(no_query.starts_with("Type a query") && no_row.contains("zebra"));
}

#[test]
fn a_file_is_read_split_and_learned_from() {
    let rows = (0..50).map(|n| format!("a good film {n},positive\na bad film {n},negative\n"));
    let file = format!("text,label\n{}", rows.collect::<String>());
    let (Summary { rows, columns: _, counts: _, preview: _, picture: _ }, texts) =
        read(FileKind::LabelledTexts, &file);
    assert_eq!(rows, 100);

    let (split, _) = run(&reviews::SplitTask("my-1".into()), vec![texts.clone()], &[]);
    assert!(split.is_ok());

    let recipe = reviews::Recipe { data: "my-1".into(), ..Default::default() };
    let task = reviews::TrainTask(recipe.with_model(reviews::Model::Bayes));
    assert_eq!(task.inputs(), ["my-1"]);
    let made = finish::<Stepped<reviews::TrainTask>>(task, vec![texts]).unwrap().take_made();
    assert!(made[0].name.ends_with("(100.0%)"), "{}", made[0].name);
}

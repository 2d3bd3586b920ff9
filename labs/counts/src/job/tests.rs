//! The job, driven as the page drives it: by a link and by questions.

use embed::latent::Side;
use runtime::{Flow, Job, Viewport, finish, link};

use super::analysis::CountsJob;
use crate::{Answer, CountsSettings, CountsTask, Question};

fn task(query: &str) -> CountsTask {
    let (settings, bad) = link::read::<CountsSettings>(query);
    assert_eq!(bad, []);
    settings.task()
}

fn run(query: &str) -> CountsJob {
    finish(task(query), vec![]).unwrap()
}

fn every_answer(job: &mut CountsJob) -> Vec<Answer> {
    let questions = [
        Question::Block(Default::default(), Viewport::default()),
        Question::Block(
            ["a, zebra".into(), String::new()],
            Viewport { first: [900, 900], size: [5, 5] },
        ),
        Question::Cell(Default::default(), None),
        Question::Cell(["zebra".into(), "zebra".into()], Some([900, 0])),
        Question::Entries(Default::default()),
        Question::Components(0),
        Question::Pca,
        Question::Neighbours(Side::Rows, String::new()),
        Question::Neighbours(Side::Columns, String::new()),
        Question::Map(8),
        Question::Search("a car, zebra".into()),
        Question::Occurrences(String::new()),
    ];
    questions.map(|question| job.answer(question)).into()
}

#[test]
fn no_degenerate_matrix_gives_nan() {
    let sources = [
        "matrix=own&text=a",
        "matrix=own&text=a+b%0A%0Aa+b",
        "matrix=own",
        "matrix=baskets",
        "df=0,0,0,0",
        "table=0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0",
        "matrix=words&corpus=own&text=a",
        "matrix=words&corpus=own",
        "matrix=neighbourhoods&corpus=own",
    ];
    for source in sources {
        for weighting in ["count", "tf", "tfidf", "tfidf-smooth", "tfidf-log", "pmi", "ppmi"] {
            for rest in ["rank=1", "rank=300&centred=on&scaled=on"] {
                let mut job = run(&format!("{source}&weighting={weighting}&{rest}"));
                let seen = format!("{:?} {:?}", job.snapshot(), every_answer(&mut job));
                assert!(
                    !seen.contains("NaN") && !seen.contains("inf"),
                    "{source} {weighting} {rest}"
                );
            }
        }
    }
}

#[test]
fn a_changed_task_ends_where_a_fresh_one_does() {
    let mut job = run("");
    for query in [
        "rank=3",
        "weighting=ppmi",
        "matrix=own",
        "matrix=own&scaled=on",
        "matrix=neighbourhoods&corpus=own",
        "matrix=words&corpus=own&window=2",
    ] {
        let mut flow = job.retune(task(query)).unwrap();
        while flow == Flow::Continue {
            flow = job.advance().unwrap();
        }
        let mut fresh = run(query);
        assert_eq!(
            (job.snapshot(), every_answer(&mut job)),
            (fresh.snapshot(), every_answer(&mut fresh))
        );
    }
}

#[test]
fn a_count_is_as_many_marks_in_its_sentences() {
    let mut job = run("matrix=own&text=The+cat+sat.+A+dog!+Cat+meets+cat.%0Adog");
    let Answer::Cell(cell) = job.answer(Question::Cell(["cat".into(), String::new()], None)) else {
        panic!()
    };
    let marks = cell.excerpts.iter().flat_map(|excerpt| &excerpt.parts).filter(|part| part.1);
    assert_eq!((cell.facts.count, cell.excerpts.len(), marks.count()), (3.0, 2, 3));
}

#[test]
fn what_cannot_be_counted_is_refused_with_its_cause() {
    let refusal = |query| finish::<CountsJob>(task(query), vec![]).err().unwrap().0;
    assert!(refusal("matrix=own&text=...").contains("nothing to count"));
    assert!(refusal("matrix=own&min-count=50").contains("Lower the minimum count"));
    assert!(refusal("matrix=baskets&pairs=a,b%0Ac").starts_with("Line 2"));
}

#[test]
fn either_side_can_be_kept_as_vectors() {
    let mut job = run("weighting=count&rank=4");
    job.command(Side::Columns).unwrap();
    let vectors = formats::vectors::unpack(&job.take_made()[0].bytes).unwrap();
    assert_eq!(vectors.vocabulary().word(1), "twelfth_night");
    assert!((vectors.cosine(0, 1) - 0.9499).abs() < 1e-4);
}

//! The job, driven as the page drives it: by a link and by questions.

use embed::latent::Side;
use formats::baskets::{Baskets, NamedBaskets};
use formats::packed::pack;
use runtime::{Flow, Job, Viewport, finish, link};

use super::analysis::CountsJob;
use crate::{Answer, CountsSettings, CountsTask, Filter, NoAnswer, Question, Rankings};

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
        "matrix=own&text=a+👍%0Ab",
        "matrix=own&text=a+👍%0Ab&emoji=on",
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

fn rankings(answer: Answer) -> Rankings {
    match answer {
        Answer::Neighbours(found) | Answer::Search(found) => found,
        other => panic!("{other:?}"),
    }
}

fn labels(job: &mut CountsJob, find: [&str; 2]) -> [Vec<String>; 2] {
    let asked = Question::Block(find.map(String::from), Viewport::default());
    let Answer::Block(blocks) = job.answer(asked) else { panic!() };
    blocks.frame.labels.map(|side| side.into_iter().map(|(_, label)| label).collect())
}

const FARMS: &str =
    "matrix=baskets&pairs=Ukraine,pineapples,Tofu%0AUnited+Kingdom,apples,tofu%0APeru,rice,apples";

#[test]
fn a_name_is_never_swapped_for_one_that_only_holds_its_letters() {
    let mut job = run(FARMS);
    let mut near = |side, name: &str| job.answer(Question::Neighbours(side, name.into()));
    let unknown =
        |side, name: &str, like: &str| Answer::Unknown(side, name.into(), vec![like.into()]);
    assert_eq!(near(Side::Rows, "apple"), unknown(Side::Rows, "apple", "apples"));
    assert_eq!(near(Side::Columns, "UK"), unknown(Side::Columns, "UK", "Ukraine"));
    assert_eq!(rankings(near(Side::Columns, "kingdom")).target, "United Kingdom");
    assert_eq!(labels(&mut job, ["apple", ""])[0], ["apples"]);
}

#[test]
fn a_typed_line_may_list_several_items_and_their_case_does_not_matter() {
    let mut job = run(FARMS);
    assert_eq!(labels(&mut job, ["", ""])[0], ["Tofu", "apples", "pineapples", "rice"]);
    for query in ["Tofu", "tofu", "TOFU rice"] {
        let found = rankings(job.answer(Question::Search(query.into())));
        assert!(found.unknown.is_empty() && found.direct.len() >= 2, "{query}");
    }
}

#[test]
fn a_file_keeps_the_names_of_its_baskets() {
    let baskets = Baskets { items: vec!["tea".into()], baskets: vec![vec![0], vec![0]] };
    let file = pack(&NamedBaskets { baskets, names: vec!["Ana".into(), "Ben".into()] });
    let mut job = finish(task("matrix=baskets&pairs-file=my-1"), vec![file]).unwrap();
    assert_eq!(labels(&mut job, ["", ""])[1], ["Ana", "Ben"]);
    job.retune(task("matrix=baskets&pairs-file=my-1&weighting=count"));
    while job.advance().unwrap() == Flow::Continue {}
    job.command(Side::Rows).unwrap();
    assert_eq!(job.take_made()[0].name, "Counts in my-1: items, rank 1");
}

#[test]
fn a_query_that_weighs_nothing_is_told_the_true_cause() {
    let mut job = run("matrix=own&weighting=tfidf-smooth&text=cat+a%0Acat+b%0Adog");
    let answer = job.answer(Question::Search("cat".into()));
    let Answer::None(NoAnswer::ZeroIdf(term, facts)) = answer else { panic!("{answer:?}") };
    assert_eq!((&*term, facts.df, facts.documents), ("cat", 2.0, 3.0));
}

#[test]
fn queries_are_cut_as_their_documents_are() {
    let cases = [
        ("我们 喜欢 音乐%0A他们 欢迎 朋友", "喜欢"),
        ("so _very_ cold%0Ahot", "very"),
        ("Irmak akar%0AIşık kırmızı", "IRMAK"),
        ("good 👍%0Agood 👎&emoji=on", "👍"),
    ];
    for (text, query) in cases {
        let mut job = run(&format!("matrix=own&text={text}"));
        let found = rankings(job.answer(Question::Search(query.into()))).direct;
        assert_eq!(found.iter().map(|hit| hit.index).collect::<Vec<_>>(), [0], "{query}");
    }
}

#[test]
fn the_filter_keeps_an_obscenity_out_of_every_answer_and_changes_no_number() {
    for matrix in ["own", "words&corpus=own", "neighbourhoods&corpus=own"] {
        let text = "a+car+is+darn+fast%0Aa+bus+is+darned+slow%0Aa+cat+is+here+darn+it%0Ano+zebra";
        let task = |filter| CountsTask { filter, ..task(&format!("matrix={matrix}&text={text}")) };
        let mut job: CountsJob =
            finish(task(Filter::Off), vec![pack(&vec!["darn".to_owned()])]).unwrap();
        let (before, answers) = (job.snapshot(), every_answer(&mut job));
        assert!(format!("{answers:?}").contains("darn"));
        assert_eq!(job.retune(task(Filter::On)), Some(Flow::Done));
        assert!(!format!("{:?}", every_answer(&mut job)).contains("darn"), "{matrix}");
        assert_eq!(job.snapshot(), before);
    }
}

#[test]
fn the_drawn_factors_multiply_to_the_rebuilt_matrix() {
    let mut job = run("weighting=count&rank=4");
    let values = job.snapshot().overview.unwrap().values;
    let asked = Question::Block(Default::default(), Viewport::default());
    let Answer::Block(blocks) = job.answer(asked) else { panic!() };
    let [u, v] = &blocks.factors;
    for (row, column) in (0..16).map(|cell| (cell / 4, cell % 4)) {
        let product: f32 = (0..4).map(|i| u[(row, i)] * values[i] * v[(column, i)]).sum();
        assert!((product - blocks.counts[(row, column)]).abs() < 1e-3);
    }
}

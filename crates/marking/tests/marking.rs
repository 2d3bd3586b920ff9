//! From a student's work to the gradebook. Replaying goals needs a browser: `tests/e2e/marking.test.mjs`.

use std::rc::Rc;

use formats::input::Source;
use lesson::{Lesson, LessonWork, Solved, handout};
use marking::gradebook::Gradebook;
use marking::*;
use runtime::message::{ByteBuf, encode};
use runtime::session::{Launch, Order};
use runtime::{Change, Replay, RunRecord};

const LESSON: &str = r#"# Week 3
## First
[XOR](#/xor "experiment") [Solve it](?accuracy=1 "goal")

How many?

- [ ] 4. Look again.
- [x] 3

Half is [0.5](?within=0.01&points=2 "answer").
## Second
[Why?](?points=3 "written")

> Answer: Because.
"#;

/// Made in the students' copy.
fn hand_in(student: &str, choice: usize, blank: &str, saved: &str) -> HandIn {
    let (copy, mut work) = (Lesson::parse(&handout(LESSON)), LessonWork::default());
    let evidence = encode(&Evidence { lab: "xor".into(), ..Evidence::default() }).into_vec();
    work.edit(&copy, &copy.steps[0], |step| {
        step.goals.insert(0, Solved { evidence, ..Solved::default() });
        step.choices.insert(0, choice);
        step.blanks.insert(0, blank.into());
    });
    work.edit(&copy, &copy.steps[1], |step| drop(step.written.insert(0, "Größe 猫".into())));
    HandIn::new(&copy, &work, student, saved.into())
}

fn read(files: &[(&str, Vec<u8>)]) -> Vec<Submission> {
    let sources: Vec<&dyn Source> = files.iter().map(|(_, bytes)| bytes as _).collect();
    job::read(files.iter().map(|(name, _)| name.to_string()).collect(), &sources).unwrap()
}

#[test]
fn both_copies_of_every_shipped_lesson_are_one_edition() {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let within = |folder| {
        std::fs::read_dir(format!("{root}/{folder}")).unwrap().map(|it| it.unwrap().path())
    };
    for path in within("labs").map(|lab| lab.join("lesson.md")).chain(within("static/homework")) {
        let text = std::fs::read_to_string(&path).unwrap();
        let [own, students] = [&text, &handout(&text)].map(|text| Lesson::parse(text));
        assert_eq!((&own.mistakes, edition(&own)), (&vec![], edition(&students)), "{path:?}");
    }
    let of = |from, to| edition(&Lesson::parse(&LESSON.replace(from, to)));
    assert_eq!(of("[0.5]", "[0.25]"), of("", ""), "a corrected answer");
    for (from, to) in [("accuracy=1", "accuracy=0.5.."), ("Half", "A third"), ("] 3", "] 2")] {
        assert_ne!(of(from, to), of("", ""), "{to}");
    }
}

#[test]
fn answers_are_checked_against_the_lecturers_copy_and_no_goal_is_taken_on_trust() {
    let lesson = Lesson::parse(LESSON);
    let questions = Question::all(&lesson);
    let listed: Vec<_> =
        questions.iter().map(|it| (it.number.as_str(), it.points, it.text.as_str())).collect();
    assert_eq!(
        listed,
        [
            ("1a", 1.0, "Solve it"),
            ("1b", 1.0, "How many?"),
            ("1c", 2.0, "Half is …."),
            ("2a", 3.0, "Why?")
        ]
    );
    let findings = |it: &HandIn| {
        questions.iter().map(|q| Marked::of(it, &lesson, q).finding).collect::<Vec<_>>()
    };
    use Finding::*;
    assert_eq!(findings(&hand_in("1", 1, "1/2", "")), [Open, Right, Right, Open]);
    assert_eq!(findings(&hand_in("1", 0, "NaN", "")), [Open, Wrong, Wrong, Open]);
    let mut edited = hand_in("1", 99, " ", "");
    edited.steps.get_mut("first").unwrap().goals.get_mut(&0).unwrap().lab = "perceptron".into();
    assert_eq!(findings(&edited), [Unanswered, Unanswered, Unanswered, Open]);
}

#[test]
fn a_hand_in_reads_the_same_however_an_editor_saved_it() {
    let original = hand_in("Zoë", 1, "0,5", "2026");
    let json = original.to_json();
    let wide = format!("\u{feff}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let marked = format!("\u{feff}{}", json.replace('\n', "\r\n")).into_bytes();
    for submission in read(&[("a", json.into_bytes()), ("b", wide), ("c", marked)]) {
        assert_eq!(submission.hand_in.as_ref(), Ok(&original));
    }
}

#[test]
fn each_bad_file_is_named_and_the_rest_are_marked() {
    let json = |student, saved| hand_in(student, 1, "1", saved).to_json();
    let (good, lesson) = (json("bo", "1"), Lesson::parse(LESSON));
    let old = good.replace(&edition(&lesson), "0").replace("\"bo\"", "\"cy\"");
    let texts = [
        json("ana", "2"),
        json(" ANA", "1"),
        good.clone(),
        good[..200].into(),
        good.replace("\"version\": 1", "\"version\": 2"),
        json("", "1"),
        "[".repeat(10_000),
        old.clone(),
        old.replace("Week 3", "Week 2"),
        " ".repeat(2_000_001),
    ];
    let names = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let all = read(&names.into_iter().zip(texts.map(String::into_bytes)).collect::<Vec<_>>());
    let pile = Pile::sort(&all, &lesson, &Rules::default());
    assert_eq!(pile.to_mark, [0, 2]);
    let reasons = [
        "damaged",
        "version 2",
        "no student id",
        "not a Chalknet",
        "out of date",
        "Week 2",
        "2 MB",
        "duplicate",
    ];
    assert_eq!(pile.left_out.iter().map(|it| it.0).collect::<Vec<_>>(), [3, 4, 5, 6, 7, 8, 9, 1]);
    for ((_, problem), reason) in pile.left_out.iter().zip(reasons) {
        assert!(problem.to_string().contains(reason), "{problem}");
    }
    let rules = Rules { takes_other_editions: true, preferred: vec![1] };
    assert_eq!(Pile::sort(&all, &lesson, &rules).to_mark, [1, 2, 7]);
}

#[test]
fn a_run_counts_as_it_was_only_if_it_ends_in_the_task_that_the_settings_give() {
    let order =
        Order { task: Rc::new(ByteBuf::from([0, 255])), inputs: vec![], launch: Launch::Prepared };
    let retuned = |step| {
        let replay =
            Replay { changes: vec![(step, Change::Retune((*order.task).clone()))], steps: 9 };
        RunRecord {
            name: "train".into(),
            wanted: (*order.task).clone(),
            task: ByteBuf::from([7]),
            inputs: vec![],
            replay,
        }
    };
    assert_eq!(Run::of(&retuned(4)).record_for("train", &order, Fit::Exact), Some(retuned(4)));
    assert_eq!(Run::of(&retuned(10)).record_for("train", &order, Fit::Exact), None);
    assert_eq!(Run::of(&retuned(4)).record_for("test", &order, Fit::ToEnd), None);
    let borrowed = Run { changes: vec![], ..Run::of(&retuned(4)) };
    assert_eq!(borrowed.record_for("train", &order, Fit::Exact), None);
    let again = borrowed.record_for("train", &order, Fit::SameSteps).unwrap();
    assert_eq!((&again.task, again.replay.steps), (&*order.task, 9));
}

#[test]
fn canvas_gets_a_users_id_only_when_nobody_else_sent_the_same_student_id() {
    let files = [
        ("liana_LATE_11_901_week-3.json", "s1"),
        ("roybo_12_902_work.zip/eve_13_1_x.json", "s2"),
        ("eve_13_903_week-3.json", "s2"),
        ("Cy O_Neil_77_assignsubmission_file_/week-3.json", "s3"),
        ("week-3.json", "s4"),
    ];
    let submit = |(file, id): (&str, &str)| Submission {
        file: file.into(),
        hand_in: Ok(hand_in(id, 1, "2", "")),
    };
    let (all, lesson) = (files.map(submit), Lesson::parse(LESSON));
    let (questions, senders) = (Question::all(&lesson), senders(&all));
    let sheet = |index: usize| {
        let hand_in = all[index].hand_in.as_ref().unwrap();
        let mut marks: Vec<_> =
            questions.iter().map(|it| Marked::of(hand_in, &lesson, it)).collect();
        marks[3].given = Some(index as f32 / 2.0);
        let (student, sender) = (hand_in.student.clone(), senders[index].clone());
        Sheet { student, file: String::new(), sender, has_other_seed: false, marks }
    };
    let book =
        Gradebook { title: "Week 3", questions: &questions, sheets: &[0, 1, 3, 4].map(sheet) };
    let lines = |rows: Vec<Vec<String>>| rows.iter().map(|row| row.join(",")).collect::<Vec<_>>();
    let canvas = [
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 3",
        "Points Possible,,,,,7",
        "liana,11,s1,s1,,1",
        "s2,,s2,s2,,1.5",
        "s3,,s3,s3,,2.5",
        "s4,,s4,s4,,3",
    ];
    assert_eq!(lines(book.canvas()), canvas);
    assert_eq!(lines(book.moodle())[3], "s3,Cy O_Neil,2.5");
    assert_eq!(lines(book.full())[1], "s1,liana,1,7,0.1429,1,,0,1,0,0");
}

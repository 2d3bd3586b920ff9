//! The format of `docs/lessons.md`, and what a file with mistakes gives.

use lesson::{
    Cause, Glossary, LabNames, Lesson, LessonWork, Link, Node, Solved, Verdict, plain_text, review,
};

const XOR: &str = r#"# Why XOR needs a hidden layer

## Try a single line

[No hidden units](#/xor?layers=&show=train,layers "experiment") Press *Train*.

How many of the four points can one line get right?

- [ ] 4. Watch the corner that stays wrong.
- [x] 3. One corner is always on the wrong side.
- [ ] About $x$ or 0.5.

## Add a layer

[Get all four right](?accuracy=1&parameters=..13 "goal")

A network that always says ½ has a loss of [0.693](?within=0.01 "answer").

[0.5](?within=0.01 "mistake") That is the probability.

> Hint: Two units are enough.

[Show me](#/xor?layers=2&press=reset,train "solution")

# Going further

## Add a layer
"#;

fn all(nodes: &[Node]) -> Vec<&Node> {
    nodes.iter().flat_map(|node| [vec![node], all(node.children())].concat()).collect()
}

fn body(markdown: &str) -> Vec<Node> {
    Lesson::parse(&format!("## Step\n{markdown}")).steps.remove(0).body
}

#[test]
fn headings_make_steps() {
    let lesson = Lesson::parse(XOR);
    assert_eq!((&*lesson.title, &lesson.mistakes), ("Why XOR needs a hidden layer", &vec![]));
    let steps: Vec<_> = lesson.steps.iter().map(|it| (&*it.id, it.line, it.is_optional)).collect();
    let ids =
        [("try-a-single-line", 3, false), ("add-a-layer", 13, false), ("add-a-layer-2", 27, true)];
    assert_eq!(steps, ids);
    let found = ["add-a-layer", "1", "0", "4", "x"].map(|step| lesson.find(step));
    assert_eq!(found, [Some(1), Some(0), None, None, None]);
    let setup = lesson.setup_at(2).unwrap();
    assert_eq!(
        (&*setup.lab, &*setup.query, setup.show.join(" ")),
        ("xor", "layers=", "train layers".into())
    );
    assert_eq!(Lesson::parse(&XOR.replace('\n', "\r\n")), lesson);
}

#[test]
fn an_option_ends_with_its_first_sentence() {
    for markdown in [XOR.to_owned(), XOR.replace("\n- [", "\n\n- [")] {
        let lesson = Lesson::parse(&markdown);
        let options = lesson.steps[0].choices[0].options.iter();
        let read: Vec<_> = options
            .map(|it| {
                format!("{}|{}|{}", plain_text(&it.text), plain_text(&it.feedback), it.is_right)
            })
            .collect();
        let wanted = [
            "4|Watch the corner that stays wrong.|false",
            "3|One corner is always on the wrong side.|true",
            "About … or 0.5||false",
        ];
        assert_eq!(read, wanted);
    }
}

#[test]
fn hints_solutions_and_feedback_leave_the_text() {
    let step = &Lesson::parse(XOR).steps[1];
    assert_eq!(step.body.len(), 2);
    assert_eq!(plain_text(&step.hint).trim(), "Two units are enough.");
    assert_eq!(step.solution.as_ref().unwrap().press, ["reset", "train"]);
    let Some(Verdict::Wrong(feedback)) = step.blanks[0].judge("1/2") else { panic!() };
    assert_eq!(plain_text(feedback).trim(), "That is the probability.");
}

#[test]
fn a_blank_reads_numbers_as_people_write_them() {
    let is_right = |answer: &str, typed: &str| {
        let lesson = Lesson::parse(&format!("## S\n[{answer}](?within=0.01 \"answer\")"));
        lesson.steps[0].blanks[0].judge(typed).is_some_and(Verdict::is_accepted)
    };
    let right =
        [("0.693", "0,693"), ("0.75", "3/4"), ("0.75", "75%"), ("75", "75 %"), ("−2", "-2")];
    for (answer, typed) in
        right.into_iter().chain([("7,850", "7850"), ("7850", "7,850"), ("0.3", "0.31")])
    {
        assert!(is_right(answer, typed), "{typed} for {answer}");
    }
    for typed in ["", "0.68", "693", "NaN", "1/0", "ln 2", "0,693,1"] {
        assert!(!is_right("0.693", typed), "{typed}");
    }
}

#[test]
fn a_goal_needs_all_its_conditions_together() {
    let meets = |query: &str, value: &str| {
        let lesson = Lesson::parse(&format!("## S\n[G]({query} \"goal\")"));
        lesson.steps[0].goals[0]
            .is_met(|name| (name == "a").then(|| value.into()).into_iter().collect())
    };
    assert!(meets("?a=1", "1.0") && meets("?a=..13", "13") && meets("?a=-2..-1", "-1.5"));
    assert!(meets("?a=0.95..", &f64::from(0.95f32).to_string()) && meets("?a=x%20y", "x y"));
    assert!(!meets("?a=1", "0.999") && !meets("?a=..13", "14") && !meets("?a=0..", "NaN"));
    assert!(!meets("?a=1&b=1", "1") && !meets("?a=3,2", "3"));
}

#[test]
fn a_step_is_done_when_its_goals_and_questions_are() {
    let (lesson, mut work) = (Lesson::parse(XOR), LessonWork::default());
    let [first, second, _] = &lesson.steps[..] else { panic!() };
    work.edit(&lesson, first, |step| step.choices.extend([(0, 0)]));
    assert_eq!((work.done, work.is_finished), ([0, 2], false));
    work.edit(&lesson, first, |step| step.choices.extend([(0, 1)]));
    work.edit(&lesson, second, |step| drop(step.goals.insert(0, Solved::default())));
    assert_eq!((work.done, work.is_finished), ([1, 2], true));
    work.edit(&lesson, second, |step| drop(step.blanks.insert(0, "0.69".into())));
    assert_eq!(work.done, [2, 2]);
}

#[test]
fn each_mistake_has_its_line_and_spoils_nothing_else() {
    let mut lesson = Lesson::parse(
        r#"## One
[a](?accuracy=1 "goal")
## Two
[a](#/xro "experiment")
## Three
[a](#/xor?layres=2&layers=2 "experiment")
[a](?acuracy=1&tab-hidden=1&layers=2&status=done "goal")
[a](?challenge=nine&challenge=spirals "goal")
$\frac{1}$
[a](?accuracy=1..0 "goal")
[half](?within=1 "answer")
[a](?accuracy=1 "gaol")

[a](#/xor?q=two words "experiment")
## Four
[a](?accuracy=1 "goal")
"#,
    );
    lesson.check_names(&[LabNames {
        lab: "xor".into(),
        keys: vec!["layers".into()],
        challenges: vec!["spirals".into()],
        manual: Some("It has `accuracy` and `tab-<key>`.".into()),
    }]);
    let lines: Vec<_> = lesson.mistakes.iter().map(|mistake| mistake.line).collect();
    assert_eq!(lines, [2, 4, 6, 7, 8, 9, 10, 11, 12, 14]);
    assert_eq!(lesson.mistakes[1].to_string(), "Line 4: there is no lab called “xro”.");
    assert_eq!([0, 1, 2, 3].map(|step| lesson.mistakes_at(step).count()), [1, 1, 8, 0]);
    assert_eq!(lesson.steps[3].goals.len(), 1);
}

#[test]
fn markup_stays_text_and_unsafe_links_are_inert() {
    let html = "<img src=x onerror=alert(1)> and <b>bold</b>";
    assert_eq!(plain_text(&body(html)).trim(), html);
    for url in [
        "javascript:alert(1)",
        "JaVaScRiPt:x",
        "data:text/html,x",
        "//a.test",
        "<\\\\a.test>",
        "java&#9;script:x",
    ] {
        let nodes = body(&format!("[a]({url}) [b]({url} \"tip\") ![c]({url})"));
        assert!(
            !all(&nodes).iter().any(|node| matches!(node, Node::Link(..) | Node::Image { .. })),
            "{url}"
        );
    }
    assert!(matches!(body("[a](https://a.test)")[0].children(), [Node::Link(Link::Outside(_), _)]));
    for tex in [
        r"\text{<img src=x>}",
        r"\operatorname{<img>}",
        r"\mathrm{<img>}",
        r"a<img>",
        r"\color{<img>}a",
    ] {
        for node in all(&body(&format!("${tex}$"))) {
            assert!(
                !matches!(node, Node::Formula { mathml, .. } if mathml.contains("<img")),
                "{node:?}"
            );
        }
    }
}

#[test]
fn an_inequality_is_a_formula() {
    assert_eq!(
        Lesson::parse("## S\n$a < b \\le \\operatorname{tanh} c$ $\\text{a<b}$").mistakes,
        []
    );
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let cause = |markdown: String| Lesson::parse(&markdown).mistakes.remove(0).cause;
    assert_eq!(cause("a".repeat(lesson::LARGEST_FILE + 1)), Cause::TooLarge);
    assert_eq!(cause(format!("## S\n{}a", "> ".repeat(50_000))), Cause::TooDeep);
    assert!(matches!(
        cause(format!("## S\n${}a{}$", "{".repeat(400), "}".repeat(400))),
        Cause::Tex(_)
    ));
    assert_eq!(cause("No heading.".into()), Cause::NoSteps);
}

#[test]
fn no_cut_of_a_lesson_panics() {
    for (cut, _) in XOR.char_indices() {
        let [start, end] = [&XOR[..cut], &XOR[cut..]].map(Lesson::parse);
        assert!((2..=4).contains(&(start.steps.len() + end.steps.len())), "at {cut}");
    }
}

const GLOSSARY: &str = "
- **Bias.** A constant. [P](#/perceptron)
- **Bias.** A prejudice. [W](#/words?tab=axes)
- **Gradient.** A slope. [X](#/xor)
- **Gradient descent.** Steps, of a size set by the **learning rate**. [X](#/xor)
- **Matrix.** A table. [A](#/activations)";

#[test]
fn a_term_opens_its_definition_once_in_a_step() {
    let text = "Gradient descent, biases, a bias, *matrix*, biased, learning rates, **matrices**.";
    let mut lesson = Lesson::parse(&format!("## A\n{text}\n## B\n[S](#/words \"scene\") Bias"));
    Glossary::parse(GLOSSARY).mark_terms(&mut lesson);
    let terms =
        lesson.steps.iter().flat_map(|step| all(&step.body)).filter_map(|node| match node {
            Node::Term { words, entry } => Some((words.as_str(), *entry)),
            _ => None,
        });
    let wanted = [
        ("Gradient descent", 3),
        ("biases", 0),
        ("learning rates", 3),
        ("matrices", 4),
        ("Bias", 1),
    ];
    assert_eq!(terms.collect::<Vec<_>>(), wanted);
    assert_eq!(plain_text(&lesson.steps[0].body).trim(), text.replace('*', ""));
}

#[test]
fn a_review_finds_terms_that_come_too_early() {
    let listed = |lab: &str, is_core, markdown: &str| review::Listed {
        lab: lab.into(),
        is_core,
        lesson: Lesson::parse(markdown),
    };
    let course = [
        listed("a", true, "## One\nA gradient.\n## Two\nA **gradient**, a **tensor**."),
        listed("b", false, "## One\nA **matrix** of gradients. [Code](x.rs#f \"code\")"),
        listed("c", true, &format!("## One\nA matrix.{}", " word".repeat(79))),
    ];
    let mut faults = review::faults(&course, &Glossary::parse(GLOSSARY), |_, _| None);
    faults.retain(|fault| {
        !fault.contains(": it ") && !fault.contains(" step d") && !fault.contains("only")
    });
    let wanted = [
        "a:1: “gradient” is used before its step",
        "a:3: “tensor” is not in the glossary",
        "b:1: x.rs has no function f",
        "c:1: 81 words",
        "c:1: “matrix” is used before its step",
    ];
    assert_eq!(faults, wanted);
}

#[test]
fn a_formula_that_is_not_closed_is_a_mistake_and_a_price_is_not() {
    let lesson = Lesson::parse("## A\nIt costs $5, or $6.\n\n$\\frac{1$\n\nSo $x^2 + \\alpha");
    assert_eq!(lesson.mistakes.iter().map(|it| it.line).collect::<Vec<_>>(), [4, 6]);
}

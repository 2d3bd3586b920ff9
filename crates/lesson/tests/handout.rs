//! The students' copy asks the same questions, and holds no answer.

use lesson::{Lesson, Step, Verdict, handout, plain_text};

const LECTURERS: &str = r#"# Week 3

## Ask

[Set up](#/xor?layers=2 "experiment") [Solve it](?accuracy=1 "goal")

- [ ] About 0.5 or *1.5. No* more. SECRET one.
- [X] It says “stop.” SECRET *two*,
  on a second line.
- [ ] Three

The loss is [0.693](?within=0.01&points=2 "answer"), or [0.125][SECRET].

[0.875](?within=0.01 "mistake") SECRET three.

[Forward](?name=forward "exercise")

> Hint: Think.

> Answer: SECRET four.

[Show me](#/xor?layers=SECRET "solution")

[SECRET]: ?within=0 "answer"
"#;

/// What a student reads of each step's questions, and how many blanks and goals it has.
fn questions(lesson: &Lesson) -> Vec<(&str, Vec<String>, usize, usize)> {
    fn of_step(
        Step { id, choices, blanks, goals, .. }: &Step,
    ) -> (&str, Vec<String>, usize, usize) {
        let options = choices.iter().flat_map(|choice| &choice.options);
        (id.as_str(), options.map(|it| plain_text(&it.text)).collect(), blanks.len(), goals.len())
    }
    lesson.steps.iter().map(of_step).collect()
}

#[test]
fn no_answer_is_left_in_the_text() {
    for text in [LECTURERS.to_owned(), LECTURERS.replace('\n', "\r\n")] {
        let copy = handout(&text);
        for secret in ["SECRET", "0.693", "0.125", "0.875", "[X]", "second line", "within"] {
            assert!(!copy.contains(secret), "{secret} is in:\n{copy}");
        }
        assert!(copy.contains("points=2") && copy.contains("Hint: Think."), "{copy}");
        let lesson = Lesson::parse(&copy);
        assert_eq!(questions(&lesson), questions(&Lesson::parse(&text)));
        assert_eq!(lesson.steps[0].blanks[0].judge("7"), Some(Verdict::Noted(&[])));
        assert!(lesson.steps[0].hides_answers);
    }
}

#[test]
fn each_lesson_of_the_course_keeps_its_questions_and_loses_its_answers() {
    for lab in std::fs::read_dir("../../labs").unwrap() {
        let text = std::fs::read_to_string(lab.unwrap().path().join("lesson.md")).unwrap();
        let (lesson, copy) = (Lesson::parse(&text), Lesson::parse(&handout(&text)));
        assert_eq!((questions(&copy), &copy.mistakes), (questions(&lesson), &vec![]));
        for step in &copy.steps {
            let mut options = step.choices.iter().flat_map(|choice| &choice.options);
            assert!(options.all(|it| !it.is_right && it.feedback.is_empty()), "{}", step.id);
            assert!(step.solution.is_none() && !step.blanks.iter().any(|it| it.has_answer()));
        }
    }
}

#[test]
fn an_exercise_is_blanks_that_get_their_answers_later() {
    let mut lesson =
        Lesson::parse("## A\n[x](?name=pmi \"exercise\")\n\n[x](?name=no \"exercise\")");
    assert_eq!(lesson.mistakes.iter().map(|it| it.line).collect::<Vec<_>>(), [4]);
    lesson.answer_exercises(0.01, |part| Some(if part == "pmi" { -1.5 } else { 0.0 }));
    let accepts =
        |blank: usize, typed| lesson.steps[0].blanks[blank].judge(typed).unwrap().is_accepted();
    assert_eq!([accepts(0, "-1,5"), accepts(0, "1.5"), accepts(1, "0")], [true, false, true]);
}

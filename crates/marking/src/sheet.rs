//! One student's marks, question by question.

use lesson::{Lesson, Verdict, plain_text};

use crate::{Answers, Evidence, HandIn, Kind, Question, Sender};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Right,
    Wrong,
    Unanswered,
    /// The question has no right answer.
    Noted,
    /// For the lecturer to mark: a written answer, or a goal that could not be replayed.
    Open,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marked {
    pub finding: Finding,
    /// What the student gave. For a goal, the lab and its settings.
    pub answer: String,
    /// The right answer, or what the replay found.
    pub note: String,
    /// The lecturer's own points, which take the place of the finding's.
    pub given: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub student: String,
    pub file: String,
    /// Who uploaded the file, if that is known and nobody else used the same id.
    pub sender: Option<Sender>,
    /// Whether a goal was met with a seed that is not this student's, as in a borrowed file.
    pub has_other_seed: bool,
    /// In the order of the questions.
    pub marks: Vec<Marked>,
}

impl HandIn {
    fn answers(&self, lesson: &Lesson, question: &Question) -> Option<&Answers> {
        self.steps.get(&lesson.steps[question.step].id)
    }

    /// For a goal. It must be of a lab that the goal's step opens.
    pub fn evidence(&self, lesson: &Lesson, question: &Question) -> Option<&Evidence> {
        let evidence = self.answers(lesson, question)?.goals.get(&question.index)?;
        let mut setups =
            lesson.steps[question.step].setups.iter().chain(lesson.setup_at(question.step));
        (question.kind == Kind::Goal && setups.any(|it| it.lab == evidence.lab)).then_some(evidence)
    }
}

impl Marked {
    /// `lesson` has the answers for this student's seed. A goal is open until it is replayed.
    pub fn of(hand_in: &HandIn, lesson: &Lesson, question: &Question) -> Self {
        let (step, index) = (&lesson.steps[question.step], question.index);
        let answers = hand_in.answers(lesson, question);
        let finding = |verdict| match verdict {
            Verdict::Right(_) => Finding::Right,
            _ if question.points == 0.0 => Finding::Noted,
            _ => Finding::Wrong,
        };
        let (found, note) = match question.kind {
            Kind::Goal => {
                let evidence = hand_in.evidence(lesson, question);
                (
                    evidence.map(|it| (Finding::Open, format!("{}?{}", it.lab, it.settings))),
                    String::new(),
                )
            }
            Kind::Choice => {
                let choice = &step.choices[index];
                let found = answers.and_then(|it| it.choices.get(&index)).and_then(|&chosen| {
                    Some((finding(choice.judge(chosen)?), plain_text(&choice.options[chosen].text)))
                });
                let right = choice.options.iter().find(|option| option.is_right);
                (found, right.map(|option| plain_text(&option.text)).unwrap_or_default())
            }
            Kind::Blank => {
                let (blank, typed) =
                    (&step.blanks[index], answers.and_then(|it| it.blanks.get(&index)));
                let found = typed.and_then(|it| Some((finding(blank.judge(it)?), it.clone())));
                (found, if blank.has_answer() { blank.written.clone() } else { String::new() })
            }
            Kind::Written => {
                let text = answers.and_then(|it| it.written.get(&index));
                let text = text.filter(|text| !text.trim().is_empty());
                (text.map(|text| (Finding::Open, text.clone())), String::new())
            }
        };
        let (finding, answer) = found.unwrap_or((Finding::Unanswered, String::new()));
        Self { finding, answer, note, given: None }
    }

    pub fn points(&self, question: &Question) -> f32 {
        let found = if self.finding == Finding::Right { question.points } else { 0.0 };
        self.given.unwrap_or(found).min(question.points)
    }

    pub fn awaits_lecturer(&self) -> bool {
        self.finding == Finding::Open && self.given.is_none()
    }
}

impl Sheet {
    pub fn points(&self, questions: &[Question]) -> f32 {
        // An empty `sum` of floats is −0, which would be written with its sign.
        self.marks
            .iter()
            .zip(questions)
            .fold(0.0, |sum, (mark, question)| sum + mark.points(question))
    }

    /// From 0 to 1.
    pub fn share(&self, questions: &[Question]) -> f32 {
        let most = Question::total(questions);
        if most > 0.0 { self.points(questions) / most } else { 0.0 }
    }

    /// How many of its answers the lecturer has yet to mark.
    pub fn open(&self) -> usize {
        self.marks.iter().filter(|mark| mark.awaits_lecturer()).count()
    }
}

impl Question {
    pub fn total(questions: &[Self]) -> f32 {
        questions.iter().fold(0.0, |sum, question| sum + question.points)
    }
}

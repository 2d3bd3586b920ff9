//! A seeded exercise in a step: `[A forward pass](?name=forward "exercise")`.
//!
//! Each number that it asks for is one of the step's blanks. Their answers depend on the student's
//! seed, so they are filled in after the lesson is read.

use crate::path::pairs;
use crate::question::Near;
use crate::{Blank, Cause, Lesson, Link, Node, Step};

/// Each exercise's name, and the numbers that it asks for.
pub const EXERCISES: [(&str, &[&str]); 5] = [
    ("forward", &["score", "probability"]),
    ("gradient", &["output-gradient", "hidden-gradient", "updated"]),
    ("tf-idf", &["idf", "tf-idf"]),
    ("cosine", &["dot", "cosine"]),
    ("pmi", &["pmi", "ppmi"]),
];

impl Step {
    /// The link that it gives holds the exercise's blanks.
    pub(crate) fn add_exercise(&mut self, query: &str) -> Result<Node, Cause> {
        let value = |key: &str| pairs(query).find(|pair| pair.0 == key).map(|pair| pair.1);
        let name = value("name").unwrap_or_default();
        let index = EXERCISES.iter().position(|(known, _)| *known == name);
        let index = index.ok_or(Cause::UnknownExercise(name))?;
        self.hides_answers |= value("check").is_some_and(|check| check == "off");
        let first = self.blanks.len();
        let blank = |&part: &&'static str| Blank { part: Some(part), ..Blank::default() };
        self.blanks.extend(EXERCISES[index].1.iter().map(blank));
        Ok(Node::Link(Link::Exercise(index), (first..self.blanks.len()).map(Node::Blank).collect()))
    }
}

impl Lesson {
    pub fn has_exercises(&self) -> bool {
        self.steps.iter().flat_map(|step| &step.blanks).any(|blank| blank.part.is_some())
    }

    /// `answer` gives the right number for a part of an exercise.
    pub fn answer_exercises(&mut self, within: f64, answer: impl Fn(&str) -> Option<f64>) {
        for blank in self.steps.iter_mut().flat_map(|step| &mut step.blanks) {
            let Some(value) = blank.part.and_then(&answer) else { continue };
            blank.written = format!("{value:.3}");
            blank.answer = Some(Near { value, within });
            let feedback = vec![Node::Text("Check the sign.".into())];
            blank.mistakes = vec![(Near { value: -value, within }, feedback)];
        }
    }
}

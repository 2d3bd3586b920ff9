//! The file that a student hands in. It is JSON.

use std::collections::BTreeMap;

use lesson::{Lesson, LessonWork, StepWork};
use runtime::message::decode;
use serde::{Deserialize, Serialize};

use crate::{Evidence, edition, student};

const FORMAT: &str = "chalknet-hand-in";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    pub format: String,
    pub version: u32,
    pub student: String,
    /// The lesson's title.
    pub lesson: String,
    pub edition: String,
    /// By the student's clock, in ISO 8601.
    pub saved: String,
    /// By the id of their step.
    pub steps: BTreeMap<String, Answers>,
}

/// Each map is keyed by the index of the goal or question within its step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    #[serde(default)]
    pub goals: BTreeMap<usize, Evidence>,
    #[serde(default)]
    pub choices: BTreeMap<usize, usize>,
    #[serde(default)]
    pub blanks: BTreeMap<usize, String>,
    #[serde(default)]
    pub written: BTreeMap<usize, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum HandInError {
    #[error("It is not a Chalknet hand-in.")]
    Foreign,
    #[error("It is damaged or cut short: {0}.")]
    Damaged(String),
    #[error("It has version {0} of the format, and this site reads version {VERSION}.")]
    Version(u64),
    #[error("It has no student id, or one of more than {} characters.", student::LONGEST_ID)]
    NoStudent,
    /// What the archive's reader said.
    #[error("{0}")]
    Unreadable(String),
}

impl HandIn {
    pub fn new(lesson: &Lesson, work: &LessonWork, student: &str, saved: String) -> Self {
        let answers = |step: &lesson::Step| {
            let answers = Answers::of(work.steps.get(&step.id)?);
            (answers != Answers::default()).then(|| (step.id.clone(), answers))
        };
        Self {
            format: FORMAT.into(),
            version: VERSION,
            student: student.trim().into(),
            lesson: lesson.title.clone(),
            edition: edition(lesson),
            saved,
            steps: lesson.steps.iter().filter_map(answers).collect(),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key is a string or a number") + "\n"
    }

    pub fn from_json(text: &str) -> Result<Self, HandInError> {
        let damaged = |error: serde_json::Error| match text.contains(FORMAT) {
            true => HandInError::Damaged(error.to_string().chars().take(120).collect()),
            false => HandInError::Foreign,
        };
        // A later version may have other fields, so its number is read first.
        let value: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        match value["version"].as_u64() {
            _ if value["format"] != FORMAT => return Err(HandInError::Foreign),
            Some(other) if other != u64::from(VERSION) => return Err(HandInError::Version(other)),
            _ => {}
        }
        let hand_in: Self = serde_json::from_str(text).map_err(damaged)?;
        let length = hand_in.student.trim().chars().count();
        (1..=student::LONGEST_ID).contains(&length).then_some(hand_in).ok_or(HandInError::NoStudent)
    }
}

impl Answers {
    fn of(work: &StepWork) -> Self {
        let StepWork { goals, choices, blanks, written } = work.clone();
        let goals = goals.into_iter().filter_map(|(at, it)| Some((at, decode(&it.evidence).ok()?)));
        Self { goals: goals.collect(), choices, blanks, written }
    }
}

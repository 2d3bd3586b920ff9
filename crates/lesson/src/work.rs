//! What a student has done in a lesson. It is stored by the order of its fields.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Lesson, Step, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LessonWork {
    /// The steps that were opened, by id.
    pub steps: BTreeMap<String, StepWork>,
    /// The id of the step that was open last.
    pub place: String,
    /// How many of the main steps are done, and how many there are. The home page shows them
    /// without fetching the lesson.
    pub done: [usize; 2],
    /// Whether the student has reached the last main step.
    pub is_finished: bool,
}

/// Each map is keyed by the index of the goal or question within its step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepWork {
    pub goals: BTreeMap<usize, Solved>,
    pub choices: BTreeMap<usize, usize>,
    /// As typed.
    pub blanks: BTreeMap<usize, String>,
    /// The answers to its essays.
    pub written: BTreeMap<usize, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    /// The lab's settings when the goal was met.
    pub query: String,
    /// Whether "Show me" met it.
    pub was_shown: bool,
    /// In a lecturer's own lesson, an encoded `marking::Evidence`.
    pub evidence: Vec<u8>,
}

impl StepWork {
    pub fn completes(&self, step: &Step) -> bool {
        let is_accepted = |verdict: Option<Verdict>| verdict.is_some_and(Verdict::is_accepted);
        let chosen = |index: usize| step.choices[index].judge(*self.choices.get(&index)?);
        let typed = |index: usize| step.blanks[index].judge(self.blanks.get(&index)?);
        let is_written = |index| self.written.get(&index).is_some_and(|it| !it.trim().is_empty());
        (0..step.goals.len()).all(|index| self.goals.contains_key(&index))
            && (0..step.choices.len()).map(chosen).all(is_accepted)
            && (0..step.blanks.len()).map(typed).all(is_accepted)
            && (0..step.essays.len()).all(is_written)
    }
}

impl LessonWork {
    pub fn has_done(&self, step: &Step) -> bool {
        self.steps.get(&step.id).is_some_and(|work| work.completes(step))
    }

    /// Changes the work on one step, and brings the totals up to date.
    pub fn edit(&mut self, lesson: &Lesson, step: &Step, edit: impl FnOnce(&mut StepWork)) {
        edit(self.steps.entry(step.id.clone()).or_default());
        let done = lesson.main_steps().filter(|step| self.has_done(step)).count();
        self.done = [done, lesson.main_steps().count()];
        self.is_finished |= lesson.main_steps().last().is_some_and(|last| last.id == step.id);
    }
}

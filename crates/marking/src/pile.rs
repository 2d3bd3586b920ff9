//! Sorts a pile of files into the hand-ins to mark, one for each student, and the rest.

use std::collections::BTreeMap;

use lesson::Lesson;
use serde::{Deserialize, Serialize};

use crate::{HandIn, HandInError, Sender, edition, student};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    /// Its name, or its path in its archive.
    pub file: String,
    pub hand_in: Result<HandIn, HandInError>,
}

/// What the lecturer has decided.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    pub takes_other_editions: bool,
    /// Indices of submissions that win over their student's others. A later entry beats an earlier.
    pub preferred: Vec<usize>,
}

/// Why a file is not marked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("{0}")]
    Unread(HandInError),
    #[error("It is for another lesson, “{0}”.")]
    OtherLesson(String),
    #[error("It is out of date: the lesson’s text or goals were different when it was made.")]
    OtherEdition,
    #[error("It is a duplicate: {marked} has the same id, {student}, and is marked in its place.")]
    Duplicate { student: String, marked: String },
}

/// Both lists hold indices of submissions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pile {
    /// In the order of the students' ids.
    pub to_mark: Vec<usize>,
    pub left_out: Vec<(usize, Problem)>,
}

impl Pile {
    /// Of a student's hand-ins, the one that was saved last is marked.
    pub fn sort(submissions: &[Submission], lesson: &Lesson, rules: &Rules) -> Self {
        let (current, mut pile) = (edition(lesson), Self::default());
        let mut by_student: BTreeMap<String, Vec<(usize, &HandIn)>> = BTreeMap::new();
        for (index, submission) in submissions.iter().enumerate() {
            let problem = match &submission.hand_in {
                Err(error) => Problem::Unread(error.clone()),
                Ok(it) if it.edition != current && it.lesson != lesson.title => {
                    Problem::OtherLesson(it.lesson.chars().take(80).collect())
                }
                Ok(it) if it.edition != current && !rules.takes_other_editions => {
                    Problem::OtherEdition
                }
                Ok(it) => {
                    by_student.entry(student::key(&it.student)).or_default().push((index, it));
                    continue;
                }
            };
            pile.left_out.push((index, problem));
        }
        for all in by_student.values() {
            let preference = |index| rules.preferred.iter().rposition(|&it| it == index);
            let best = all.iter().max_by_key(|(index, it)| (preference(*index), &it.saved));
            let Some(&(best, hand_in)) = best else { continue };
            let marked = submissions[best].file.clone();
            let duplicate = Problem::Duplicate { student: hand_in.student.clone(), marked };
            let others = all.iter().filter(|(index, _)| *index != best);
            pile.left_out.extend(others.map(|(index, _)| (*index, duplicate.clone())));
            pile.to_mark.push(best);
        }
        pile
    }
}

/// Who uploaded each hand-in, by the index of its submission. Nobody is named for an id that two
/// people sent, or for a person who sent two ids: the marks then go by the id alone.
pub fn senders(submissions: &[Submission]) -> Vec<Option<Sender>> {
    let sent = |it: &Submission| {
        Some((student::key(&it.hand_in.as_ref().ok()?.student), Sender::of(&it.file)?))
    };
    let all: Vec<_> = submissions.iter().map(sent).collect();
    let is_clear = |(id, sender): &(String, Sender)| {
        all.iter().flatten().all(|(other_id, other)| (other_id == id) == (other == sender))
    };
    all.iter().map(|it| it.clone().filter(is_clear).map(|(_, sender)| sender)).collect()
}

//! A reader never guesses in silence. Where a file could be read in two ways it asks a question and
//! takes the likelier answer; where it leaves something out it warns. To change an answer, the page
//! reads the file again.

use serde::{Deserialize, Serialize};

use super::{counted, thousands};
use crate::preview::TablePreview;

/// A warning for each of 10,000 files would help nobody.
const MOST_WARNINGS: usize = 8;

/// The student's answers so far, by the key of each [`Question`].
pub type Answers = Vec<(String, usize)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub key: String,
    pub label: String,
    /// A switch has none, and its answer is 0 or 1.
    pub options: Vec<String>,
    pub answer: usize,
}

/// The answers that a reader is given, and all that it has to tell about a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadLog {
    pub(crate) answers: Answers,
    pub questions: Vec<Question>,
    pub warnings: Vec<String>,
    /// It has no columns unless the file is a table.
    pub table: TablePreview,
}

impl ReadLog {
    pub fn with_answers(answers: Answers) -> Self {
        Self { answers, ..Self::default() }
    }

    /// The index of the chosen option.
    pub(crate) fn choose(
        &mut self,
        key: &str,
        label: &str,
        options: Vec<String>,
        likeliest: usize,
    ) -> usize {
        let given = self.given(key).filter(|&answer| answer < options.len().max(2));
        if options.len() == 1 {
            return 0;
        }
        let answer = given.unwrap_or(likeliest);
        self.show_question(key, label, options, answer);
        answer
    }

    /// For a question whose answer is already settled.
    pub(crate) fn show_question(
        &mut self,
        key: &str,
        label: &str,
        options: Vec<String>,
        answer: usize,
    ) {
        if self.questions.iter().all(|asked| asked.key != key) {
            self.questions.push(Question { key: key.into(), label: label.into(), options, answer });
        }
    }

    pub(crate) fn choose_among(
        &mut self,
        key: &str,
        label: &str,
        options: &[&str],
        likeliest: usize,
    ) -> usize {
        self.choose(key, label, options.iter().map(|&option| option.into()).collect(), likeliest)
    }

    pub(crate) fn switch(&mut self, key: &str, label: &str, likeliest: bool) -> bool {
        self.choose(key, label, Vec::new(), likeliest.into()) == 1
    }

    /// Offers to read only the first rows, `most` at the outside. `None` is all of them.
    pub(crate) fn first_rows(&mut self, noun: &str, most: usize) -> Option<usize> {
        let round = [10_000, 50_000, 100_000, 200_000, 400_000];
        let counts: Vec<_> =
            round.into_iter().filter(|&count| count < most).chain([most]).collect();
        let firsts = counts.iter().map(|&count| format!("The first {}", counted(count, noun)));
        let options = [format!("All {noun}s")].into_iter().chain(firsts).collect();
        self.choose("first", "How much to read", options, 0).checked_sub(1).map(|i| counts[i])
    }

    /// Whether to leave out a row that looks like the sums of those above it.
    pub(crate) fn skips_total(&mut self, place: impl std::fmt::Display) -> bool {
        let skips = self.switch("total", "Skip the row of totals", true);
        if skips {
            self.warn(format!("Skipped a row of totals ({place})."));
        }
        skips
    }

    /// Takes back a question that turned out not to matter, unless it has been answered.
    pub(crate) fn withdraw(&mut self, key: &str) {
        if self.given(key).is_none() {
            self.questions.retain(|question| question.key != key);
        }
    }

    pub(crate) fn given(&self, key: &str) -> Option<usize> {
        self.answers.iter().rfind(|(answered, _)| answered == key).map(|&(_, answer)| answer)
    }

    pub(crate) fn warn(&mut self, warning: String) {
        match self.warnings.len() {
            _ if self.warnings.contains(&warning) => {}
            ..MOST_WARNINGS => self.warnings.push(warning),
            MOST_WARNINGS => self.warnings.push("There were further warnings.".into()),
            _ => {}
        }
    }
}

/// Something that may happen on many lines, and deserves one warning.
#[derive(Default)]
pub(crate) struct Occurrences {
    count: usize,
    first: String,
}

impl Occurrences {
    pub fn note(&mut self, place: impl FnOnce() -> String) {
        if self.count == 0 {
            self.first = place();
        }
        self.count += 1;
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn note_line(&mut self, line: usize) {
        self.note(|| format!("line {}", thousands(line as u64)));
    }

    /// Warns, for example, "Skipped 2 comments (first: line 7).", from `Skipped` and `comment`.
    pub fn report(&self, log: &mut ReadLog, before: &str, noun: &str, after: &str) {
        let Self { count, first } = self;
        if *count > 0 {
            let lead = if *count > 1 { "first: " } else { "" };
            log.warn(format!("{before} {}{after} ({lead}{first}).", counted(*count, noun)));
        }
    }
}

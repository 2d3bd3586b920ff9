//! Reads a lesson's Markdown as steps, goals and questions. It knows no browser and no lab.
//!
//! `docs/lessons.md` describes the format.
//!
//! ```
//! let lesson = lesson::Lesson::parse("# XOR\n## Train\n[Get all four](?accuracy=1 \"goal\")");
//! let goal = &lesson.steps[0].goals[0];
//! assert!(goal.is_met(|name| vec![if name == "accuracy" { "1" } else { "0" }.into()]));
//! ```

pub mod code;
mod exercise;
mod glossary;
mod goal;
mod handout;
mod markdown;
mod mistake;
mod names;
mod node;
pub mod path;
mod question;
pub mod review;
mod setup;
mod step;
mod steps;
mod work;

pub use exercise::EXERCISES;
pub use glossary::{Entry, Glossary};
pub use goal::{Condition, Goal};
pub use handout::handout;
pub use markdown::{LARGEST_FILE, document};
pub use mistake::{Cause, Mistake};
pub use names::LabNames;
pub use node::{Link, Node, Tag, plain_text};
pub use question::{Alternative, Blank, Choice, Essay, Verdict};
pub use setup::Setup;
pub use step::Step;
pub use steps::Lesson;
pub use work::{LessonWork, Solved, StepWork};

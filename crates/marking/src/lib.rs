//! Hand-ins, and how they become marks. `docs/marking.md` has the format and the rules.
//!
//! A goal is judged by the lab itself, which needs a browser: see `src/mark` in the page.

mod edition;
mod evidence;
pub mod gradebook;
mod hand_in;
pub mod job;
mod pile;
mod question;
mod sender;
mod sheet;
pub mod student;

pub use edition::edition;
pub use evidence::{Action, Evidence, Fit, Run};
pub use hand_in::{Answers, HandIn, HandInError};
pub use pile::{Pile, Problem, Rules, Submission, senders};
pub use question::{Kind, Question};
pub use sender::Sender;
pub use sheet::{Finding, Marked, Sheet};

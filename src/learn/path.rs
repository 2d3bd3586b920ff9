//! The way through the course: which lessons come first, and where a student goes on.

use lesson::LessonWork;
use ui::course::{Lab, labs};
use ui::page::route;
use ui::store::state;

/// The core lessons, with their minutes. Any other lab is for going further.
const CORE: [(&str, u32); 8] = [
    ("perceptron", 15),
    ("xor", 35),
    ("activations", 15),
    ("digits", 25),
    ("text", 20),
    ("counts", 25),
    ("word2vec", 25),
    ("words", 20),
];

/// Holds the key of the lab whose lesson was open last.
pub(super) const LAST_LESSON: &str = "learn/last";

/// Only a core lesson has a time.
pub fn minutes(lab: &Lab) -> Option<u32> {
    CORE.iter().find(|(key, _)| *key == lab.key).map(|&(_, minutes)| minutes)
}

pub fn href(lab: &Lab) -> String {
    route::href(&format!("learn/{}", lab.key), "")
}

pub(super) fn work_key(lab: &str) -> String {
    format!("{lab}/lesson")
}

pub fn work(lab: &Lab) -> LessonWork {
    state::get(&work_key(lab.key)).unwrap_or_default()
}

/// The next core lesson. After the last of those, the next lesson of any kind.
pub(super) fn after(lab: &Lab) -> Option<&'static Lab> {
    let later = &labs()[lab.number()..];
    later.iter().find(|lab| minutes(lab).is_some()).or(later.first())
}

/// Where a student who has begun goes on: the last lesson, or else the next unfinished one.
pub fn resumed() -> Option<&'static Lab> {
    let last = Lab::find(&state::get::<String>(LAST_LESSON)?)?;
    let onwards = std::iter::successors(Some(last), |lab| after(lab));
    onwards.chain(labs()).find(|lab| !work(lab).is_finished).or(Some(last))
}

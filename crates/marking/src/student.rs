//! A student's id, and the seed that it gives.

use lesson::Lesson;
use runtime::Fingerprint;

/// In characters.
pub const LONGEST_ID: usize = 80;
/// Logins such as `ab12` and `cd12` share their digits, so a shorter number is not a student's own.
const SHORTEST_NUMBER: usize = 4;

/// The same for ids that differ only in capitals, or in spaces around them.
pub fn key(id: &str) -> String {
    id.trim().to_lowercase()
}

/// The student number in the id, or else a hash of the id.
///
/// ```
/// use marking::student::seed;
/// assert_eq!([seed("7"), seed("s20260417")], [7, 20_260_417]);
/// assert_eq!(seed("Ana@example.edu "), seed("ana@example.edu"));
/// assert_ne!(seed("ab12"), seed("cd12"));
/// ```
pub fn seed(id: &str) -> u32 {
    let id = key(id);
    let digits = longest_number(&id);
    let number = digits.parse().ok().filter(|_| digits == id || digits.len() >= SHORTEST_NUMBER);
    number.unwrap_or_else(|| {
        let hash = Fingerprint::default().then(id.as_bytes()).then(b"seed").id();
        u32::from_str_radix(&hash[hash.len() - 7..], 16).unwrap_or(0)
    })
}

/// The longest run of digits. It is empty if there is none.
pub fn longest_number(text: &str) -> &str {
    text.rsplit(|letter: char| !letter.is_ascii_digit()).max_by_key(|run| run.len()).unwrap_or("")
}

/// Whether the runs of a step have the student's seed. A lecturer frees a step from it by naming
/// `seed` in its experiment or in one of its goals.
pub fn seeds_step(lesson: &Lesson, index: usize) -> bool {
    let step = &lesson.steps[index];
    let mut setups = step.setups.iter().chain(lesson.setup_at(index));
    let mut conditions = step.goals.iter().flat_map(|goal| &goal.conditions);
    setups.all(|setup| setup.value("seed").is_none()) && conditions.all(|it| it.name != "seed")
}

/// A lab's query with this seed in place of its own.
pub fn with_seed(query: &str, seed: u32) -> String {
    let others = query.split('&').filter(|pair| !pair.is_empty() && !pair.starts_with("seed="));
    others.map(|pair| format!("{pair}&")).collect::<String>() + &format!("seed={seed}")
}

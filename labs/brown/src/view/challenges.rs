//! The lab's challenges, and what meets them.

use embed::brown::Tree;
use ui::course::{Challenge, Prediction, use_challenge};
use yew::prelude::*;

use super::words::Words;
use crate::BrownSettings;

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "opposites",
        goal: "Search for a point of the compass whose class also holds its opposite.",
        hint: "Cluster, leave the prefix at the whole path, and search for “north” or “eastern”.",
        prediction: Some(Prediction {
            question: "Where will words of opposite meaning, such as north and south, end up?",
            options: &["In one class", "On opposite sides of the root"],
            right: 0,
            because: "The algorithm sees only which words stand beside a word, and opposites fit the same places.",
        }),
    },
    Challenge {
        id: "fork",
        goal: "With “france” as the word, set the longest prefix at which it shares a class with “october”.",
        hint: "Look up both paths, and count the bits until they differ.",
        prediction: None,
    },
    Challenge {
        id: "few-classes",
        goal: "With at most 50 classes, show a class that holds at least ten of the months but not “france”.",
        hint: "Set the classes, cluster again and search for a month. With few classes, see which other words share its class.",
        prediction: None,
    },
];

const OPPOSITES: [[&str; 2]; 4] =
    [["north", "south"], ["east", "west"], ["northern", "southern"], ["eastern", "western"]];
const MONTHS: &str =
    "january february march april may june july august september october november december";

#[hook]
pub fn use_challenges(settings: &BrownSettings, result: Option<(&Tree, &Words)>) {
    let [opposites, fork, few] =
        result.and_then(|(tree, words)| met(settings, tree, words)).unwrap_or_default();
    use_challenge("opposites", opposites);
    use_challenge("fork", fork);
    use_challenge("few-classes", few);
}

fn met(settings: &BrownSettings, tree: &Tree, words: &Words) -> Option<[bool; 3]> {
    let (query, prefix) = (words.find(&settings.query)?, settings.prefix.unwrap_or(usize::MAX));
    let together = |word: &str, prefix| {
        words
            .find(word)
            .is_some_and(|word| tree.class_of(word, prefix) == tree.class_of(query, prefix))
    };
    let is_opposite = |pair: &[&str; 2]| {
        pair.contains(&words.spell(query)) && pair.iter().all(|word| together(word, usize::MAX))
    };
    let forks = together("october", prefix) && !together("october", prefix.saturating_add(1));
    let months = MONTHS.split(' ').filter(|month| together(month, prefix)).count();
    Some([
        OPPOSITES.iter().any(is_opposite),
        words.spell(query) == "france" && forks,
        words.list.task.classes <= 50 && months >= 10 && !together("france", prefix),
    ])
}

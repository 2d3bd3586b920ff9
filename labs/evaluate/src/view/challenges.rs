//! The lab's challenges, and what meets them.

use ui::course::{Challenge, Prediction, use_challenge};
use yew::prelude::*;

use super::Results;
use crate::{EvaluateSettings, Outcome};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "level-field",
        goal: "Score every set on only the words that they all have.",
        hint: "It is the first switch. Before you turn it on, press “Score” in the skip-gram row, \
               and note its analogy score.",
        prediction: Some(Prediction {
            question: "What will happen to the skip-gram vectors’ analogy score?",
            options: &["It rises", "It stays the same", "It falls"],
            right: 0,
            because: "The questions about rare words are gone, and so are thousands of possible wrong \
                      answers. The vectors are no better: the test is easier.",
        }),
    },
    Challenge {
        id: "unlike",
        goal: "Open a pair of words that is in the lowest 10% by people’s ratings, but in the highest \
               10% by cosine.",
        hint: "In SimLex-999, people gave opposites low ratings. Look in the top left of its picture.",
        prediction: None,
    },
    Challenge {
        id: "weak-spot",
        goal: "Open a section of the analogies where a set scores less than half of its own overall accuracy.",
        hint: "Press an analogy score, then look for a pale cell.",
        prediction: None,
    },
    Challenge {
        id: "real-task",
        goal: "Train the review classifier on two sets of vectors. Is the set with the better test \
               scores also better here?",
        hint: "Each row’s last column trains the classifier.",
        prediction: None,
    },
];

#[hook]
pub(super) fn use_challenges(settings: &EvaluateSettings, results: &Results) {
    let all_scored = results.sets.len() > 1 && results.sets.iter().all(|set| set.scores.is_some());
    use_challenge("level-field", settings.shared && all_scored);
    let outcome =
        results.chosen(settings).and_then(|(set, (test, _))| results.outcome(&set.id, test));
    let (mut unlike, mut weak) = (false, false);
    match outcome {
        Some(Outcome::Pairs(_, pairs)) => {
            let open = pairs.iter().find(|pair| Some(pair.index) == settings.pair);
            unlike =
                open.is_some_and(|pair| pair.percentiles[0] <= 0.1 && pair.percentiles[1] >= 0.9);
        }
        Some(whole @ Outcome::Analogies(sections)) => {
            let open = settings.section.and_then(|index| sections.get(index)?.tally.accuracy());
            weak = open.zip(whole.score().0).is_some_and(|(part, whole)| part < whole / 2.0);
        }
        None => {}
    }
    use_challenge("unlike", unlike);
    use_challenge("weak-spot", weak);
}

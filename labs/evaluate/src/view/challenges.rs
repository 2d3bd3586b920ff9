//! The lab's challenges, and what meets them.

use ui::course::progress::{self, Attempts};
use ui::course::{Challenge, Prediction, use_challenge};
use ui::store::records;
use yew::prelude::*;

use super::{LAB, Results, Settings};
use crate::{EvaluateSettings, Outcome};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "level-field",
        goal: "Score every set on only the words that they all have.",
        hint: "It is the first switch. Before you turn it on, note the analogy score in the \
               skip-gram row.",
        prediction: Some(Prediction {
            question: "What will happen to the skip-gram vectors’ analogy score? (Your answer \
                       downloads them: 6 MB.)",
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

/// A prediction about skip-gram's score needs the score before the change, so making one scores it.
#[hook]
pub(super) fn use_score_to_predict(settings: &Settings) {
    const SET: &str = "skipgram";
    records::use_changes();
    let prediction = Attempts::load().at(&progress::key(&LAB, "level-field")).prediction;
    let (on_opening, settings) = (*use_memo((), |()| prediction), settings.clone());
    use_effect_with(prediction != on_opening, move |&has_predicted| {
        if has_predicted && !settings.scored.iter().any(|id| id == SET) {
            settings.set(|s| s.scored.push(SET.into()));
        }
    });
}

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

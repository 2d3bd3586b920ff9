//! The lab's challenges, and what meets them.

use ui::course::{Challenge, Prediction, use_challenge};
use yew::prelude::*;

use crate::{MapSnapshot, Search};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "inputs",
        goal: "Ask for king − man + woman, and allow the three input words as answers.",
        hint: "There is a switch for it beside the results.",
        prediction: Some(Prediction {
            question: "Which word will be nearest?",
            options: &["queen", "king", "woman"],
            right: 1,
            because: "Man and woman are alike, so they partly cancel, and the sum stays nearest to \
                      king. Queen wins only because king is not allowed to.",
        }),
    },
    Challenge {
        id: "earned",
        goal: "Find an analogy that needs its sum. The expected word must come first for the sum, \
               but not for any of the three words alone.",
        hint: "Name the expected word after an equals sign, as in “paris - france + italy = \
               rome”. Queen does not count, since it is the nearest word to king.",
        prediction: None,
    },
    Challenge {
        id: "faithful",
        goal: "Make a map of 1,000 words or more that keeps at least 35% of their neighbours.",
        hint: "PCA keeps far fewer. Try the other methods under “Whole map”.",
        prediction: None,
    },
    Challenge {
        id: "disagree",
        goal: "Find a word on which two sets of vectors share at most one of ten or more neighbours.",
        hint: "Choose a second set under “Compare with”, and try words with several meanings.",
        prediction: None,
    },
];

/// `first_set` is the same search in the first set of vectors, if this is the second.
#[hook]
pub fn use_search_challenges(search: Option<&Search>, first_set: Option<&Search>) {
    let analogy = search.filter(|search| search.is_analogy);
    let own_word_wins = analogy.is_some_and(|search| {
        search.inputs == ["man", "king", "woman"]
            && search.inputs.iter().any(|word| search.lists(word))
    });
    use_challenge("inputs", own_word_wins);
    let expected = analogy.and_then(|search| search.expected.as_ref());
    use_challenge(
        "earned",
        expected.is_some_and(|word| word.rank == Some(1) && word.rank_without_sum > 1),
    );
    let differ = |(search, first_set): (&Search, &Search)| {
        search.target.is_none()
            && text::fold(&search.reading) == text::fold(&first_set.reading)
            && search.results.len().min(first_set.results.len()) >= 10
            && search.overlap(first_set) <= 1
    };
    use_challenge("disagree", search.zip(first_set).is_some_and(differ));
}

#[hook]
pub fn use_map_challenge(map: Option<&MapSnapshot>) {
    use_challenge(
        "faithful",
        map.is_some_and(|map| map.words.len() >= 1000 && map.kept.share >= 0.35),
    );
}

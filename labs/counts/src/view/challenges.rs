//! The lab's challenges, and what meets them.

use text::counts::Weighting;
use ui::course::{Challenge, Prediction, use_challenge};
use yew::prelude::*;

use super::{game, rankings};
use crate::{CountsSettings, GameRound, MatrixKind, Overview, Rankings};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "no-information",
        goal: "Edit the textbook’s table, with no count of 0, until every PMI is 0.",
        hint: "Choose PMI. Then make each row a multiple of the first, so that a word says nothing about the play.",
        prediction: Some(Prediction {
            question: "What rank will the counts then have?",
            options: &["0", "1", "4"],
            right: 1,
            because: "A PMI of 0 means p(w, c) = p(w) p(c): the table is one column times one row. Choose counts to see it.",
        }),
    },
    Challenge {
        id: "keep-most",
        goal: "Find the lowest rank that keeps 80% of the sum of squares of the 37 plays’ plain TF-IDF.",
        hint: "The share is under the rank slider.",
        prediction: None,
    },
    Challenge {
        id: "only-lsi",
        goal: "Find your own query for which LSI’s best summary has none of the query’s words, and a cosine over 0.8.",
        hint: "Try a word that an encyclopaedia would say differently, or a rare one from a common subject.",
        prediction: None,
    },
    Challenge {
        id: "beat-the-model",
        goal: "After tezgüino, guess a hidden word from fewer clues than the model needs.",
        hint: "The model sees a bag of words. You can also use the grammar around the blank.",
        prediction: None,
    },
];

#[hook]
pub fn use_matrix_challenges(settings: &CountsSettings, overview: Option<&Overview>) {
    let is = |matrix, weighting| {
        overview.filter(|now| now.matrix == matrix && now.weighting == weighting && !now.centred)
    };
    let is_independent =
        is(MatrixKind::Textbook, Weighting::Pmi).is_some_and(|now| now.error(0) < 1e-6);
    use_challenge("no-information", is_independent && !settings.table.counts.contains(&0));
    let plays = is(MatrixKind::Plays, Weighting::Tfidf);
    use_challenge(
        "keep-most",
        plays.is_some_and(|now| now.k > 0 && now.kept(now.k) >= 0.8 && now.kept(now.k - 1) < 0.8),
    );
}

#[hook]
pub fn use_search_challenge(found: Option<&Rankings>) {
    let is_own = |found: &&Rankings| {
        !rankings::suggestions(MatrixKind::Summaries).contains(&&*text::fold(found.target.trim()))
    };
    let found = found.filter(|found| found.matrix == MatrixKind::Summaries).filter(is_own);
    let best = found.and_then(|found| found.latent.first());
    let is_found = best.is_some_and(|best| best.shares_nothing && best.cosine.value() > 0.8);
    use_challenge("only-lsi", is_found);
}

#[hook]
pub fn use_game_challenge(round: Option<&GameRound>, clues: usize) {
    let won = round.filter(|round| {
        round.has_model && round.number > 1 && round.is_right && clues <= round.turns.len()
    });
    use_challenge(
        "beat-the-model",
        won.is_some_and(|round| game::model_needs(round).is_none_or(|needs| clues < needs)),
    );
}

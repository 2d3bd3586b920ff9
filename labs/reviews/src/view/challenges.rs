//! The lab's challenges, and what meets them. All are set on the film reviews.

use embed::sentiment::Detail;
use runtime::State;
use ui::course::{Challenge, Prediction, use_challenge};
use ui::job::Job;
use yew::prelude::*;

use super::curves::Measured;
use super::jury::Jury;
use crate::{Model, REVIEWS, Recipe, ReviewsSettings, Tab, TrainTask};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "split-jury",
        goal: "Write a review that splits the classifiers: one at least 70% positive, another at most 30%.",
        hint: "Look at the strongest weights. Naive Bayes trusts rare names, and the others trust common opinions: set one against the other.",
        prediction: None,
    },
    Challenge {
        id: "few-weights",
        goal: "Reach 85% test accuracy with no more than 500 non-zero weights.",
        hint: "Either choose the features by mutual information, or let an L1 penalty choose. Find its strength on the Penalties tab.",
        prediction: None,
    },
    Challenge {
        id: "no-relu",
        goal: "Train the embedding classifier without its ReLU.",
        hint: "Choose the embedding classifier, switch the ReLU off, leave the rest alone, and train.",
        prediction: Some(Prediction {
            question: "Without the ReLU, what happens to the test accuracy?",
            options: &["It falls to chance", "It falls by several points", "It hardly moves"],
            right: 2,
            because: "The layers collapse into one linear model of the word shares, and for a bag of words a linear model is already about as good as it gets.",
        }),
    },
    Challenge {
        id: "few-trainable",
        goal: "Reach 80% test accuracy with an embedding classifier that trains fewer than 3,000 parameters.",
        hint: "A frozen table trains nothing. Or learn a very small one: how many dimensions does sentiment need?",
        prediction: None,
    },
    Challenge {
        id: "learning-curves",
        goal: "Measure the learning curves with the default settings.",
        hint: "Open the Learning curves tab and press Measure.",
        prediction: Some(Prediction {
            question: "Between 2,000 and 20,000 training reviews, which model gains least?",
            options: &["Naive Bayes", "Logistic regression", "The learned embedding"],
            right: 0,
            because: "More text only sharpens its counts. It cannot mend the assumption that words are independent.",
        }),
    },
];

#[hook]
pub fn use_challenges(
    settings: &ReviewsSettings,
    jury: &Jury,
    run: &Job<TrainTask>,
    curves: &Measured,
) {
    let recipe = &settings.recipe;
    let counts = recipe.data == REVIEWS && !jury.is_stale;
    let has_run = counts && run.state() == State::Done && !run.is_stale();
    let trained = jury.report_of(recipe).filter(|_| has_run);
    let accuracy = trained.map_or(0.0, |report| report.tested.accuracy());
    let (nonzero, trainable) = match trained.map(|report| &report.detail) {
        Some(Detail::Linear { nonzero, .. }) => (Some(*nonzero), None),
        Some(Detail::Embedding { learning, .. }) => (None, Some(learning.shape.trainable())),
        None => (None, None),
    };
    use_challenge("few-weights", accuracy >= 0.85 && nonzero.is_some_and(|n| n <= 500));
    use_challenge("few-trainable", accuracy >= 0.8 && trainable.is_some_and(|n| n < 3000));

    let usual = Recipe { model: recipe.model, seed: recipe.seed, ..Recipe::default() };
    let is_linear = recipe.method() == Recipe { relu: false, ..usual.clone() }.method();
    use_challenge("no-relu", trainable.is_some() && is_linear);

    let is_usual =
        |model| recipe.with_model(model).provenance() == usual.with_model(model).provenance();
    let is_measured = curves.pool.state() == State::Done && !curves.is_stale();
    use_challenge("learning-curves", is_measured && Model::ALL.into_iter().all(is_usual));

    let said =
        || Model::ALL.into_iter().filter_map(|model| Some(jury.verdict(model)?.probability()));
    let is_written = settings.tab == Tab::Classify && jury.judged() == settings.review;
    let is_split = said().any(|p| p >= 0.7) && said().any(|p| p <= 0.3);
    use_challenge("split-jury", counts && is_written && is_split);
}

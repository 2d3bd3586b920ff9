//! The lab's challenges, and what meets them. All are set on the film reviews.

use embed::sentiment::Detail;
use runtime::{Artefact, State};
use ui::course::{Challenge, Prediction, use_challenge, use_challenge_with};
use ui::job::Job;
use ui::page::edited_query;
use yew::prelude::*;

use super::classifiers::Classifiers;
use super::curves::Measured;
use crate::{ClassifierSettings, Model, REVIEWS, ReviewsSettings, Tab, TrainTask};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "split-jury",
        goal: "Write a review that splits the classifiers: one at least 70% positive, another at most 30%.",
        hint: "Look at the strongest weights of the ready-trained classifiers. Naive Bayes gives large weights to \
               rare names. Use such a name with a common word of the other class.",
        prediction: None,
    },
    Challenge {
        id: "few-weights",
        goal: "Reach 85% test accuracy with no more than 500 non-zero weights.",
        hint: "Choose the terms by mutual information, or let an L1 penalty choose them. Find its strength on \
               the Penalties tab.",
        prediction: None,
    },
    Challenge {
        id: "no-relu",
        goal: "Train the embedding classifier without its ReLU.",
        hint: "Choose the embedding classifier, switch the ReLU off, leave the rest alone, and train.",
        prediction: Some(Prediction {
            question: "Without the ReLU, what happens to the test accuracy?",
            options: &["It falls to about 50%", "It falls by several points", "It hardly moves"],
            right: 2,
            because: "Without an activation the layers are one linear model. For a bag of words, a linear model is \
                      already almost as good as any other.",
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
            because: "More text only makes its counts more exact. It still treats the words as independent.",
        }),
    },
];

#[hook]
pub fn use_challenges(
    settings: &ReviewsSettings,
    classifiers: &Classifiers,
    run: &Job<TrainTask>,
    curves: &Measured,
) {
    let wanted = &settings.recipe;
    let is_eligible =
        wanted.data == REVIEWS && classifiers.chosen.is_some() && !classifiers.is_stale;
    // A link cannot give another browser the student's own vectors.
    let can_replay = !wanted.given_vectors().is_some_and(Artefact::is_own);
    let has_run = is_eligible && can_replay && run.state() == State::Done && !run.is_stale();
    let trained = classifiers.report_of(wanted).filter(|_| has_run);
    let accuracy = trained.map_or(0.0, |report| report.tested.accuracy());
    let (nonzero, trainable) = match trained.map(|report| &report.detail) {
        Some(Detail::Linear { nonzero, .. }) => (Some(*nonzero), None),
        Some(Detail::Embedding { learning, .. }) => (None, Some(learning.shape.trainable())),
        None => (None, None),
    };
    let on = |tab| move || edited_query(|s: &mut ReviewsSettings| s.tab = tab);
    let has_few_weights = accuracy >= 0.85 && nonzero.is_some_and(|n| n <= 500);
    use_challenge_with("few-weights", has_few_weights, on(Tab::Classify));
    let trains_few = accuracy >= 0.8 && trainable.is_some_and(|n| n < 3000);
    use_challenge_with("few-trainable", trains_few, on(Tab::Classify));

    let usual = ClassifierSettings {
        model: wanted.model,
        seed: wanted.seed,
        ..ClassifierSettings::default()
    };
    let is_linear = wanted.method() == ClassifierSettings { relu: false, ..usual.clone() }.method();
    use_challenge_with("no-relu", trainable.is_some() && is_linear, on(Tab::Classify));

    let is_usual =
        |model| wanted.with_model(model).provenance() == usual.with_model(model).provenance();
    let is_measured = curves.pool.state() == State::Done && !curves.is_stale();
    let has_usual_curves = is_measured && Model::ALL.into_iter().all(is_usual);
    use_challenge_with("learning-curves", has_usual_curves, on(Tab::Curves));

    // Another browser has the shipped classifiers, and one press of Train gives it the chosen one.
    let replays = |&model: &Model| {
        classifiers.ids[model as usize] == Some(model.shipped())
            || (model == wanted.model && can_replay && classifiers.report_of(wanted).is_some())
    };
    let answers =
        Model::ALL.into_iter().filter(replays).filter_map(|it| classifiers.explanation(it));
    let said: Vec<f32> = answers.map(|answer| answer.probability()).collect();
    let is_typed = settings.tab == Tab::Classify && classifiers.text() == settings.review;
    let disagree = said.iter().any(|&p| p >= 0.7) && said.iter().any(|&p| p <= 0.3);
    use_challenge("split-jury", is_eligible && is_typed && disagree);
}

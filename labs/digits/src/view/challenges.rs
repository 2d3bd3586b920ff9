//! The lab's challenges, and what meets them.

use nn::digits::Preparation;
use ui::course::{Challenge, Prediction, use_challenge, use_challenge_with};
use ui::job::Job;
use ui::page::edited_query;
use yew::prelude::*;

use super::model::{Model, Reading};
use super::runs::Run;
use crate::{DigitsSettings, TuneTask};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "no-hidden-layer",
        goal: "Train a network with no hidden layer on all of MNIST, until it passes 85%.",
        hint: "That is softmax regression. It has its own button in the Training tab.",
        prediction: Some(Prediction {
            question: "How many of the test images will it read correctly?",
            options: &["About 86%", "About 92%", "About 97%"],
            right: 1,
            because: "One template for each digit goes a long way, but a template cannot cover two ways of writing the same digit.",
        }),
    },
    Challenge {
        id: "small",
        goal: "Reach 96% on MNIST’s test images with at most 30,000 parameters.",
        hint: "Nearly all the parameters are in the first layer: 785 for each unit. A small network needs more epochs.",
        prediction: None,
    },
    Challenge {
        id: "off-centre",
        goal: "Draw something whose reading changes when only the centring is switched off.",
        hint: "Centring moves a drawing most when its ink is lopsided. Watch the last two pictures in the Preparation tab.",
        prediction: None,
    },
    Challenge {
        id: "without-forgetting",
        goal: "Teach the network a drawing that it gets wrong, and lose less than one point of test accuracy.",
        hint: "A network keeps only what it goes on being tested on. Look at the switch in the Teach it tab.",
        prediction: None,
    },
];

#[hook]
pub fn use_challenges(
    settings: &DigitsSettings,
    model: Option<&Model>,
    runs: &[Run],
    tuning: &Job<TuneTask>,
) {
    let mut on_mnist = runs.iter().filter(|run| run.task.data.is_mnist());
    let is_plain = |run: &Run| run.task.recipe.layers.is_empty() && run.task.images.is_none();
    // Softmax regression has a button of its own, which leaves the address as it is.
    use_challenge_with(
        "no-hidden-layer",
        on_mnist.clone().any(|run| is_plain(run) && run.accuracy > 0.85),
        || edited_query(|s: &mut DigitsSettings| s.task.recipe.layers.clear()),
    );
    use_challenge("small", on_mnist.any(|run| run.parameters <= 30_000 && run.accuracy >= 0.96));

    let uncentred = Preparation { centre: false, ..Preparation::FULL };
    let drawing = (settings.preparation == uncentred).then(|| settings.drawing.clone());
    let differs = use_memo((drawing, model.cloned()), |(drawing, model)| {
        drawing.as_ref().is_some_and(|drawing| {
            let guess = |way| Reading::of(drawing.render(way), model.as_ref()).guess();
            guess(uncentred) != guess(Preparation::FULL)
        })
    });
    use_challenge("off-centre", *differs);

    let tuned = tuning.snapshot().filter(|now| now.outcome.is_some() && !tuning.is_stale());
    let kept = tuned.is_some_and(|now| match now.points[..] {
        [before, .., after] => {
            before.examples < 1.0 && after.examples == 1.0 && after.test > before.test - 0.01
        }
        _ => false,
    });
    use_challenge("without-forgetting", kept);
}

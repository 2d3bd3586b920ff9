//! The lab's challenges, and what meets them.

use ui::course::{Challenge, Prediction, use_challenge, use_challenge_with};
use ui::page::edited_query;
use yew::prelude::*;

use super::TabProps;
use super::linear::best_unit;
use crate::{FeaturesSettings, Tab};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "engineer",
        goal: "Build sub-scores that reach an R² of 0.9 on the training restaurants, with 100 or more of them.",
        hint: "With a good combination, the dots look like a step. Is a room loud because it has many seats, or \
               because they are close together?",
        prediction: None,
    },
    Challenge {
        id: "little-data",
        goal: "With 30 restaurants or fewer, train the network, and beat it by 0.2 on the test set with your \
               sub-scores.",
        hint: "Build the sub-scores with plenty of data first. Then take the data away.",
        prediction: Some(Prediction {
            question: "With so few restaurants, how will the network do on those that it trains on?",
            options: &["Badly, as on the test set", "Almost perfectly"],
            right: 1,
            because: "It has more weights than restaurants, so it can fit them all without finding what \
                      they have in common.",
        }),
    },
    Challenge {
        id: "line-up",
        goal: "Make each of your three sub-scores correlate with a trained unit at 0.95 or more, in either direction.",
        hint: "Train, and open “What the units learned”. The three plots show where a unit disagrees with you.",
        prediction: None,
    },
];

#[hook]
pub fn use_challenges(props: &TabProps) {
    let TabProps { settings, job, data, hand, snapshot } = props;
    let (task, is_current) = (&settings.task, !job.is_stale());
    let trained = snapshot.as_ref().filter(|it| is_current && it.round == task.rounds);
    use_challenge("engineer", is_current && task.restaurants >= 100 && hand.fit[0] >= 0.9);

    // The last change may have been made on a tab that has no Train button.
    let on = |tab| move || edited_query(|s: &mut FeaturesSettings| s.tab = tab);
    let wins = trained.is_some_and(|it| task.restaurants <= 30 && hand.fit[1] >= it.fit[1] + 0.2);
    use_challenge_with("little-data", wins, on(Tab::Compare));
    let lines_up = trained.is_some_and(|trained| {
        let units = data.units(&trained.network);
        (0..3).all(|score| best_unit(&units, &hand.features[1].column(score)).1.abs() >= 0.95)
    });
    use_challenge_with("line-up", lines_up, on(Tab::Units));
}

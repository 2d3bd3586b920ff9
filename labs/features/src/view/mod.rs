//! The `features` lab: the restaurant example, three ways.

mod build;
mod compare;
mod controls;
mod own;
mod study;
mod units;

use std::rc::Rc;

use nn::restaurants::CODES;
use study::{Fitted, Study};
use ui::course::{Challenge, Prediction, use_challenge, use_challenge_with};
use ui::export::Cell;
use ui::job::{Job, Launch, use_job, use_pace};
use ui::page::{Linked, edited_query, use_settings};
use ui::plots::Ink;
use ui::widgets::{Table, Tabs};
use yew::prelude::*;

use crate::{FeaturesSettings, RestaurantSnapshot, RestaurantTask, Tab};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "features",
    part: ui::course::Part::Networks,
    title: "Features",
    question: "Should you build the features, or let the network learn them?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<FeaturesSettings>,
    view: || html!(<View />),
};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "engineer",
        goal: "Build sub-scores that reach an R² of 0.9 on the training restaurants, with 100 or more of them.",
        hint: "A good combination makes the cloud of points look like a step. Is a room loud because it has many seats, or because they are close together?",
        prediction: None,
    },
    Challenge {
        id: "little-data",
        goal: "With 30 restaurants or fewer, train the network, and beat it by 0.2 on the test set with your sub-scores.",
        hint: "Build the sub-scores with plenty of data first. Then take the data away.",
        prediction: Some(Prediction {
            question: "With so few restaurants, how will the network do on those that it trains on?",
            options: &["Badly, as on the test set", "Almost perfectly"],
            right: 1,
            because: "It has more weights than restaurants, so it can fit them all without finding what they have in common.",
        }),
    },
    Challenge {
        id: "line-up",
        goal: "Make each of your three sub-scores correlate with a trained unit at 0.95 or more, in either direction.",
        hint: "Train, and open “What the units learned”. The scatter plots show where a unit disagrees with you.",
        prediction: None,
    },
];

const SCORES: [&str; 3] = ["Food quality", "Walkability", "Noise"];
/// For raw inputs, hand-made sub-scores and the hidden layer.
const INKS: [Ink; 3] = [Ink::Series(7), Ink::Series(3), Ink::Series(2)];

/// What every tab is given.
#[derive(Clone, Properties, PartialEq)]
pub struct TabProps {
    settings: Linked<FeaturesSettings>,
    job: Job<RestaurantTask>,
    study: Rc<Study>,
    hand: Rc<Fitted>,
    /// The network, once it is one for these restaurants.
    now: Option<Rc<RestaurantSnapshot>>,
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<FeaturesSettings>();
    let job = use_job(settings.task.clone(), Launch::Prepared);
    use_pace(&job, settings.speed);
    // The data follows the snapshot, so that the three models always share their restaurants.
    let now = job.snapshot();
    let task = now.as_ref().map_or(&settings.task, |now| &now.task).clone();
    let study = use_memo(task.clone(), Study::new);
    let hand = use_memo((task.clone(), settings.recipe), |(_, recipe)| study.by_hand(recipe));

    let is_current = !job.is_stale();
    let trained = now.as_ref().filter(|now| is_current && now.round == task.rounds);
    use_challenge("engineer", is_current && task.restaurants >= 100 && hand.fit[0] >= 0.9);
    use_challenge_with(
        "little-data",
        trained.is_some_and(|now| task.restaurants <= 30 && hand.fit[1] >= now.fit[1] + 0.2),
        || edited_query(|s: &mut FeaturesSettings| s.tab = Tab::Compare),
    );
    let lines_up = trained.is_some_and(|now| {
        let units = study.units(&now.network);
        (0..3)
            .all(|score| study::best_unit(&units, &hand.features[1].column(score)).1.abs() >= 0.95)
    });
    // The last step may have been taken on a tab that has no Train button.
    use_challenge_with("line-up", lines_up, || {
        edited_query(|s: &mut FeaturesSettings| s.tab = Tab::Units)
    });

    let (tab, onchange) = (settings.tab, settings.setter(|s, tab| s.tab = tab));
    let props = TabProps { settings, job, study, hand, now };
    html! {
        <Tabs<Tab> value={tab} {onchange}>
            {match tab {
                Tab::Compare => html!(<compare::Compare ..props />),
                Tab::Build => html!(<build::Build ..props />),
                Tab::Units => html!(<units::Units ..props />),
                Tab::Data => data(&props),
                Tab::Own => html!(<own::Own settings={props.settings} />),
            }}
        </Tabs<Tab>>
    }
}

fn data(TabProps { study, hand, .. }: &TabProps) -> Html {
    let facts =
        ["Set", "Dishes", "Price ($)", "Wine", "Postal code", "Seats", "Size (m²)", "Popularity"];
    let yours = SCORES.map(|score| format!("Your {}", score.to_lowercase()).into());
    let mut rows: Vec<Vec<Cell>> = vec![facts.map(Cell::from).into_iter().chain(yours).collect()];
    let sets = [("training", &study.town.training), ("test", &study.town.test)];
    for ((set, restaurants), scores) in sets.into_iter().zip(&hand.features) {
        for (r, scores) in restaurants.iter().zip(scores.each_row()) {
            let code = CODES[r.district] as f32;
            let facts = [r.dishes, r.price, r.wine.into(), code, r.seats, r.size, r.popularity];
            rows.push(
                [set.into()]
                    .into_iter()
                    .chain(facts.iter().chain(scores).map(|&value| value.into()))
                    .collect(),
            );
        }
    }
    html! {
        <>
            <p class="callout">{"These restaurants are synthetic. Their six facts are drawn at random. Popularity is a weighted sum of three hidden sub-scores, plus a little luck."}</p>
            <div class="card"><Table title="Synthetic restaurants" {rows} most=20 /></div>
        </>
    }
}

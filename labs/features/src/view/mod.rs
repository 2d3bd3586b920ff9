//! The lab's page: the restaurant example, three ways.

mod build;
mod challenges;
mod compare;
mod controls;
mod data;
mod linear;
mod own;
mod units;

use std::rc::Rc;

use challenges::{CHALLENGES, use_challenges};
use linear::{LinearFit, Restaurants};
use ui::job::{Job, Launch, use_job, use_pace};
use ui::page::{Linked, use_settings};
use ui::plots::Ink;
use ui::widgets::Tabs;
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

const SCORES: [&str; 3] = ["Food quality", "Walkability", "Noise"];
/// For raw inputs, hand-made sub-scores and the hidden layer.
const INKS: [Ink; 3] = [Ink::Series(7), Ink::Series(3), Ink::Series(2)];

/// What every tab is given.
#[derive(Clone, Properties, PartialEq)]
pub struct TabProps {
    settings: Linked<FeaturesSettings>,
    job: Job<RestaurantTask>,
    data: Rc<Restaurants>,
    hand: Rc<LinearFit>,
    /// The network, once it is one for these restaurants.
    snapshot: Option<Rc<RestaurantSnapshot>>,
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<FeaturesSettings>();
    let job = use_job(settings.task.clone(), Launch::Prepared);
    use_pace(&job, settings.speed);
    // The data follows the snapshot, so that the three models always share their restaurants.
    let snapshot = job.snapshot();
    let task = snapshot.as_ref().map_or(&settings.task, |snapshot| &snapshot.task).clone();
    let data = use_memo(task.clone(), Restaurants::new);
    let hand = use_memo((task.clone(), settings.recipe), |(_, recipe)| data.by_hand(recipe));

    let (tab, onchange) = (settings.tab, settings.setter(|s, tab| s.tab = tab));
    let props = TabProps { settings, job, data, hand, snapshot };
    use_challenges(&props);
    html! {
        <Tabs<Tab> value={tab} {onchange}>
            {match tab {
                Tab::Compare => html!(<compare::Compare ..props />),
                Tab::Build => html!(<build::Build ..props />),
                Tab::Units => html!(<units::Units ..props />),
                Tab::Data => data::table(&props),
                Tab::Own => html!(<own::Own settings={props.settings} />),
            }}
        </Tabs<Tab>>
    }
}

//! The `reviews` lab: three classifiers learn to tell a good review from a bad one.

mod answers;
mod challenges;
mod classifiers;
mod classify;
mod controls;
mod curves;
mod diagram;
mod embedding;
mod figures;
mod hand;
mod mistakes;
mod notebook;
mod own;
mod penalties;
mod saved;
mod tables;

use challenges::CHALLENGES;
use classifiers::use_classifiers;
use classify::Classify;
use controls::Controls;
use curves::{Curves, use_curves};
use hand::ByHand;
use mistakes::Mistakes;
use penalties::Penalties;
use ui::job::{Launch, use_job};
use ui::page::{Linked, use_settings};
use ui::widgets::Tabs;
use yew::prelude::*;

use crate::{Model, PathTask, ReviewsSettings, Tab, TrainTask};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "reviews",
    part: ui::course::Part::Predictions,
    title: "Classifying reviews",
    question: "Did the reviewer like the film?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<ReviewsSettings>,
    view: || html!(<View />),
};

type Settings = Linked<ReviewsSettings>;

#[component]
pub fn View() -> Html {
    let settings = use_settings::<ReviewsSettings>();
    let recipe = &settings.recipe;
    let run = use_job(TrainTask(recipe.clone()), Launch::OnPlay);
    let path = use_job(PathTask(recipe.with_model(Model::Logistic)), Launch::OnPlay);
    let curves = use_curves(recipe);
    let classifiers = use_classifiers(&settings);
    challenges::use_challenges(&settings, &classifiers, &run, &curves);

    let shared = settings.clone();
    let stage = match settings.tab {
        Tab::Classify => html!(<Classify settings={shared} {classifiers} {run} />),
        Tab::Hand => html!(<ByHand settings={shared} />),
        Tab::Penalties => html!(<Penalties settings={shared} job={path} veil={classifiers.veil} />),
        Tab::Curves => html!(<Curves {curves} />),
        Tab::Mistakes => html!(<Mistakes settings={shared} {classifiers} />),
    };
    html! {
        <Tabs<Tab> value={settings.tab} onchange={settings.setter(|s, tab| s.tab = tab)}>
            <div class={classes!("bench", "reviews", (settings.tab == Tab::Hand).then_some("controls-first"))}>
                <div class="stage">{stage}</div>
                <Controls settings={settings.clone()} />
            </div>
        </Tabs<Tab>>
    }
}

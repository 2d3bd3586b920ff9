//! The `reviews` lab: three classifiers learn to tell a good review from a bad one.

mod challenges;
mod classify;
mod controls;
mod curves;
mod figures;
mod hand;
mod jury;
mod mistakes;
mod own;
mod penalties;
mod verdicts;

pub use challenges::CHALLENGES;
use classify::Classify;
use controls::Controls;
use curves::{Curves, use_curves};
use hand::ByHand;
use jury::use_jury;
use mistakes::Mistakes;
use penalties::Penalties;
use protocol::labs::reviews::{Model, PathTask, ReviewsSettings, Tab, TrainTask};
use yew::prelude::*;

use crate::job::{Launch, use_job};
use crate::shell::{Linked, use_settings};
use crate::widgets::Tabs;

type Settings = Linked<ReviewsSettings>;

#[component]
pub fn View() -> Html {
    let settings = use_settings::<ReviewsSettings>();
    let recipe = &settings.recipe;
    let run = use_job(TrainTask(recipe.clone()), Launch::OnPlay);
    let path = use_job(PathTask(recipe.with_model(Model::Logistic)), Launch::OnPlay);
    let curves = use_curves(recipe);
    let jury = use_jury(&settings);
    challenges::use_challenges(&settings, &jury, &run, &curves);

    let shared = settings.clone();
    let stage = match settings.tab {
        Tab::Classify => html!(<Classify settings={shared} {jury} {run} />),
        Tab::Hand => html!(<ByHand settings={shared} />),
        Tab::Penalties => html!(<Penalties settings={shared} job={path} veil={jury.veil} />),
        Tab::Curves => html!(<Curves {curves} />),
        Tab::Mistakes => html!(<Mistakes settings={shared} {jury} />),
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

//! The `context` lab on the page: one file for each tab.

mod attention;
mod challenges;
mod download;
mod map;
mod parts;
mod search;
mod senses;
mod subwords;

use transformer::minilm::MODEL_ID;
use ui::course::{Lab, Part};
use ui::page::use_settings;
use ui::store::use_has_data;
use ui::widgets::Tabs;
use yew::prelude::*;

use crate::{ContextSettings, Tab};

pub const LAB: Lab = Lab {
    key: "context",
    part: Part::Predictions,
    title: "Words in context",
    question: "How can one word have a different vector in each sentence?",
    challenges: challenges::CHALLENGES,
    keys: runtime::link::keys_of::<ContextSettings>,
    view: || html!(<View />),
};

const NO_MODEL: &str = "This lab is empty, because this site was built without the transformer \
    (all-MiniLM-L6-v2). The person who runs the site can build it again to add the model.";

#[component]
pub fn View() -> Html {
    let settings = use_settings::<ContextSettings>();
    let (value, onchange) = (settings.tab, settings.setter(|s, tab| s.tab = tab));
    let tab = match settings.tab {
        Tab::Subwords => html!(<subwords::SubwordsTab {settings} />),
        Tab::Senses => html!(<senses::SensesTab {settings} />),
        Tab::Map => html!(<map::MapTab {settings} />),
        Tab::Attention => html!(<attention::AttentionTab {settings} />),
        Tab::Search => html!(<search::SearchTab {settings} />),
    };
    match use_has_data(MODEL_ID) {
        Some(true) => html!(<Tabs<Tab> {value} {onchange}>{tab}</Tabs<Tab>>),
        Some(false) => {
            html!(<p class="empty" data-name="model" data-testid="no-model">{NO_MODEL}</p>)
        }
        None => Html::default(),
    }
}

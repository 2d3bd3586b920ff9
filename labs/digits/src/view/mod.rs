//! The lab's page. The pad stays in view beside every tab.

mod challenges;
mod confusion;
mod controls;
mod diagram;
mod evidence;
mod examples;
mod figures;
mod files;
mod forward;
mod inside;
mod layers;
mod mistakes;
mod networks;
mod notebook;
mod pad;
mod pad_card;
mod pad_content;
mod photo;
mod preparation;
mod probabilities;
mod runs;
mod summary;
mod svg;
mod taught;
mod teach;
mod training;
mod unrolled;

use challenges::{CHALLENGES, use_challenges};
use networks::{Networks, use_networks};
use pad_content::{PadContent, use_pad_content};
use runtime::Choice;
use taught::{Taught, use_taught};
use ui::job::{Job, Launch, use_job};
use ui::page::{Linked, use_settings};
use ui::widgets::Tabs;
use yew::prelude::*;

use crate::{DigitsSettings, Tab, TestTask};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "digits",
    part: ui::course::Part::Networks,
    title: "Handwritten digits",
    question: "Can a network read your handwriting?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<DigitsSettings>,
    view: || html!(<View />),
};

type Settings = Linked<DigitsSettings>;

/// What every panel is given.
#[derive(Clone, Properties, PartialEq)]
pub struct PanelProps {
    settings: Settings,
    networks: Networks,
    /// Tests the network that reads the pad.
    test: Job<TestTask>,
    pad: PadContent,
    taught: Taught,
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<DigitsSettings>();
    let taught = use_taught(&settings);
    let networks = use_networks(&settings, &taught.examples);
    let task = TestTask { model: networks.id.clone(), data: settings.task.data.clone() };
    let test = use_job(task, Launch::AtOnce);
    let pad = use_pad_content(&settings, networks.model.as_ref());

    let (tab, onchange) = (settings.tab, settings.setter(|s, tab| s.tab = tab));
    let props = PanelProps { settings, networks, test, pad, taught };
    use_challenges(&props);
    let panel = match tab {
        Tab::Training => html!(<training::Panel ..props.clone() />),
        Tab::Mistakes => html!(<mistakes::Panel ..props.clone() />),
        Tab::Inside => html!(<inside::Panel ..props.clone() />),
        Tab::Evidence => html!(<evidence::Panel ..props.clone() />),
        Tab::Preparation => html!(<preparation::Panel ..props.clone() />),
        Tab::Teach => html!(<teach::Panel ..props.clone() />),
        Tab::Files => Html::default(),
    };
    html! {
        <div class="digits" data-tab={tab.key()}>
            <pad_card::PadCard ..props.clone() />
            <div class="stack">
                <summary::Summary ..props.clone() />
                <Tabs<Tab> value={tab} {onchange}>
                    {panel}
                    <files::Panel ..props />
                </Tabs<Tab>>
            </div>
        </div>
    }
}

//! The `word2vec` lab: its tabs and challenges.

mod compare;
mod corpus;
mod cost;
mod fields;
mod slow;

use embed::explore::Obscenities;
use ui::course::{Challenge, Prediction};
use ui::page::{Linked, use_settings};
use ui::store::use_has_data;
use ui::widgets::Tabs;
use yew::prelude::*;

use crate::{OptionalData, Tab, Word2VecSettings};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "word2vec",
    part: ui::course::Part::Predictions,
    title: "word2vec",
    question: "Can a word’s meaning be learned by guessing the words around it?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<Word2VecSettings>,
    view: || html!(<View />),
};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "prince",
        goal: "Under “Step by step”, teach the word “prince”. After training, its nearest word must be \
               “king” or “queen”, but it may not share a sentence with them.",
        hint: "The model knows a word only by its context. Give “prince” the context of “king”.",
        prediction: None,
    },
    Challenge {
        id: "twenty-dimensions",
        goal: "Reach 0.45 on WordSim-353 from the Wikipedia corpus with at most 20 dimensions.",
        hint: "Dimensions are under “More settings”. A wider window and more epochs both help.",
        prediction: Some(Prediction {
            question: "With 100 dimensions skip-gram scores about 0.53 here. What will it score \
                       with 20, if nothing else changes?",
            options: &["About 0.1", "About 0.25", "More than 0.35"],
            right: 2,
            because: "This corpus is too small to make good use of 100 dimensions. Its main topics \
                      fit in far fewer.",
        }),
    },
    Challenge {
        id: "strangers",
        goal: "Under “Window 1 or 10”, find a word whose two lists of nearest words share at most one word.",
        hint: "Try a famous surname. One list then has other names, and the other has the person’s work.",
        prediction: None,
    },
];

type Settings = Linked<Word2VecSettings>;

#[derive(Properties, PartialEq)]
pub struct TabProps {
    pub settings: Settings,
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<Word2VecSettings>();
    let (tab, onchange) = (settings.tab, settings.setter(|s, tab| s.tab = tab));
    html! {
        <Tabs<Tab> value={tab} {onchange}>
            {match tab {
                Tab::Scale => html!(<corpus::OnCorpus {settings} />),
                Tab::Slowly => html!(<slow::StepByStep {settings} />),
                Tab::Cost => html!(<cost::Cost {settings} />),
                Tab::Windows => html!(<compare::Windows {settings} />),
                Tab::Counting => html!(<compare::Counting {settings} />),
            }}
        </Tabs<Tab>>
    }
}

/// `None` until the site's list of data has arrived.
#[hook]
fn use_optional_data() -> Option<OptionalData> {
    let benchmarks = use_has_data(OptionalData::BENCHMARKS);
    let obscenities = use_has_data(Obscenities::ID);
    Some(OptionalData { benchmarks: benchmarks?, obscenities: obscenities? })
}

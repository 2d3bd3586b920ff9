//! The `word2vec` lab: vectors learned by prediction, at scale, slowly and side by side.

mod compare;
mod cost;
mod scale;
mod slow;

use embed::explore::Obscenities;
use ui::course::{Challenge, Prediction};
use ui::page::{Linked, use_settings};
use ui::store::use_shipped;
use ui::widgets::Tabs;
use yew::prelude::*;

use crate::{Extras, Tab, Word2VecSettings};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "word2vec",
    part: ui::course::Part::Predictions,
    title: "word2vec",
    question: "Can a word’s meaning be learned by predicting its neighbours?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<Word2VecSettings>,
    view: || html!(<View />),
};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "prince",
        goal: "Under “Slowly”, teach the word “prince”: after training, the nearest vector to it must \
               be king’s or queen’s, though it shares no sentence with either.",
        hint: "A word is known only by its contexts. Give it theirs.",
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
            because: "So little text cannot fill 100 dimensions, and the broad topics fit in far fewer.",
        }),
    },
    Challenge {
        id: "strangers",
        goal: "Under “Window 1 or 10”, find a word whose two lists of neighbours share at most one word.",
        hint: "Try a word whose kind and whose topic are far apart, such as a famous surname.",
        prediction: None,
    },
];

#[derive(Properties, PartialEq)]
pub struct TabProps {
    pub settings: Linked<Word2VecSettings>,
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<Word2VecSettings>();
    let (tab, onchange) = (settings.tab, settings.setter(|s, tab| s.tab = tab));
    html! {
        <Tabs<Tab> value={tab} {onchange}>
            {match tab {
                Tab::Scale => html!(<scale::AtScale {settings} />),
                Tab::Slowly => html!(<slow::Slowly {settings} />),
                Tab::Cost => html!(<cost::Cost {settings} />),
                Tab::Windows => html!(<compare::Windows {settings} />),
                Tab::Counting => html!(<compare::Counting {settings} />),
            }}
        </Tabs<Tab>>
    }
}

#[hook]
fn use_extras() -> Extras {
    let data = use_shipped().unwrap_or_default();
    let has = |id: &str| data.iter().any(|artefact| artefact.id == id);
    Extras { benchmarks: has(Extras::BENCHMARKS), obscenities: has(Obscenities::ID) }
}

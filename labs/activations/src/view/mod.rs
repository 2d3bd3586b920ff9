//! The `activations` lab: why layers need a bend between them, and what each bend costs.

mod collapse;
mod depth;
mod functions;
mod matrices;

use nn::Activation;
use ui::course::{Challenge, Prediction};
use ui::page::{Linked, use_settings};
use ui::plots::Ink;
use ui::widgets::Tabs;
use yew::prelude::*;

use crate::{ActivationsSettings, Tab};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "activations",
    part: ui::course::Part::Networks,
    title: "Activations",
    question: "Why does a network need a bend between its layers?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<ActivationsSettings>,
    view: || html!(<View />),
};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "deep-and-linear",
        goal: "Train four linear hidden layers on XOR to the end.",
        hint: "Type 6,6,6,6 under “Hidden layers”, and leave the activation linear.",
        prediction: Some(Prediction {
            question: "Where will the loss end?",
            options: &["Near 0", "Lower than with two layers", "At ln 2, as with two layers"],
            right: 2,
            because: "Any number of linear layers is one line, and the best that a line can do on XOR is to say ½ everywhere.",
        }),
    },
    Challenge {
        id: "saturate",
        goal: "Find an input at which the sigmoid is above ½ and its slope is below 0.01.",
        hint: "On “The functions”, drag the point out to where the curve levels off.",
        prediction: None,
    },
    Challenge {
        id: "steady-relu",
        goal: "Bring a ReLU’s gradient through 20 layers or more, changed by less than a factor of 2.",
        hint: "A ReLU silences half of its units. Weights with twice the variance make up for that.",
        prediction: None,
    },
    Challenge {
        id: "dead-relus",
        goal: "Kill more than half of the ReLU units, so that no example switches them on.",
        hint: "A unit dies when its sum is negative for every input. What shifts every sum at once?",
        prediction: None,
    },
];

#[derive(Properties, PartialEq)]
pub struct TabProps {
    settings: Linked<ActivationsSettings>,
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<ActivationsSettings>();
    let (tab, onchange) = (settings.tab, settings.setter(|s, tab| s.tab = tab));
    html! {
        <Tabs<Tab> value={tab} {onchange}>
            {match tab {
                Tab::Collapse => html!(<collapse::Collapse {settings} />),
                Tab::Functions => html!(<functions::Functions {settings} />),
                Tab::Depth => html!(<depth::Depth {settings} />),
            }}
        </Tabs<Tab>>
    }
}

/// An activation keeps its colour from tab to tab.
fn ink(activation: Activation) -> Ink {
    Ink::Series(activation as usize)
}

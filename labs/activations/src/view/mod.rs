//! The `activations` lab: why layers need an activation, and what each one does to the gradient.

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
    question: "Why does a network need an activation between its layers?",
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
        hint: "On “The functions”, drag the point to the right, where the curve is flat.",
        prediction: None,
    },
    Challenge {
        id: "steady-relu",
        goal: "With ReLU and at least 20 layers, keep the first layer’s gradient between half and twice the last layer’s.",
        hint: "About half of the ReLUs give 0. Larger starting weights make up for that.",
        prediction: None,
    },
    Challenge {
        id: "dead-relus",
        goal: "Make more than half of the ReLU units dead, so that they give 0 for every input.",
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

//! The `perceptron` lab: one threshold unit as a line, the rule that moves it, and two hidden
//! units that do what it cannot.

mod controls;
mod hidden;
mod own;
mod plane;
mod player;
mod rule;
mod single;
mod truth_table;

use ui::course::{Challenge, Prediction};
use ui::page::{Linked, use_settings};
use ui::widgets::Tabs;
use yew::prelude::*;

use crate::{PerceptronSettings, Tab};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "perceptron",
    part: ui::course::Part::Networks,
    title: "The perceptron",
    question: "What can one straight line compute?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<PerceptronSettings>,
    view: || html!(<View />),
};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "nand",
        goal: "Without the rule’s help, make one unit compute NAND: 0 at (1, 1), and 1 at the other points.",
        hint: "Solve AND. Then click all four targets in the table, and turn the arrow the other way.",
        prediction: None,
    },
    Challenge {
        id: "rule-on-xor",
        goal: "Run the perceptron rule on XOR to its end.",
        hint: "Choose XOR, press “Run the rule”, and watch the mistakes in each pass.",
        prediction: Some(Prediction {
            question: "What will the rule do?",
            options: &["Stop at 3 of 4", "Repeat itself in a loop", "Grow the weights for ever"],
            right: 1,
            because: "It moves the line after every mistake, so it cannot stay at 3 of 4. The moves cancel out, and the same weights come back.",
        }),
    },
    Challenge {
        id: "other-gate",
        goal: "There are 16 ways to set the four targets. No line can compute XOR, or one other. Find it, and run the rule on it to the end.",
        hint: "Click the targets in the truth table. What happens if you swap all of XOR’s circles and squares?",
        prediction: None,
    },
    Challenge {
        id: "another-xor",
        goal: "Build XOR another way: the output unit must give 1 only when both hidden units give 1.",
        hint: "XOR is “at least one” and “not both”. Point the two arrows at each other.",
        prediction: None,
    },
];

#[derive(Properties, PartialEq)]
pub struct TabProps {
    settings: Linked<PerceptronSettings>,
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<PerceptronSettings>();
    let (tab, onchange) = (settings.tab, settings.setter(|s, tab| s.tab = tab));
    html! {
        <Tabs<Tab> value={tab} {onchange}>
            {match tab {
                Tab::Line => html!(<single::Single {settings} />),
                Tab::Hidden => html!(<hidden::Hidden {settings} />),
                Tab::Own => html!(<own::Own {settings} />),
            }}
        </Tabs<Tab>>
    }
}

/// `(0, 1)`
fn point_name([x1, x2]: [f32; 2]) -> String {
    format!("({x1}, {x2})")
}

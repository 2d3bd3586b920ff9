//! The `perceptron` lab: one threshold unit as a line, the rule that moves it, and two hidden
//! units that do what it cannot.

mod board;
mod controls;
mod hidden;
mod own;
mod player;
mod rule;
mod single;
mod truth;

use ui::course::{Challenge, Prediction};
use ui::page::{Linked, use_settings};
use ui::widgets::Tabs;
use yew::prelude::*;

use crate::{PerceptronSettings, Tab};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "perceptron",
    part: ui::course::Part::Networks,
    title: "The perceptron",
    question: "Can one straight line compute XOR?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<PerceptronSettings>,
    view: || html!(<View />),
};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "nand",
        goal: "Without the rule’s help, make one unit compute NAND: 1 everywhere but at (1, 1).",
        hint: "Solve AND, flip all four targets in the truth table, and turn the arrow round.",
        prediction: None,
    },
    Challenge {
        id: "rule-on-xor",
        goal: "Run the perceptron rule on XOR to its end.",
        hint: "Choose XOR, press “Run the rule”, and watch the mistakes in each pass.",
        prediction: Some(Prediction {
            question: "What will the rule do?",
            options: &["Settle on a line with 3 of 4", "Go round in a loop", "Grow for ever"],
            right: 1,
            because: "It moves at every mistake, so it cannot rest on 3 of 4. The moves cancel out, and the same weights come round again.",
        }),
    },
    Challenge {
        id: "other-gate",
        goal: "Of the 16 truth tables, one more defeats every line. Find it, and make the rule cycle on it.",
        hint: "Click the targets in the truth table. What does swapping the two classes change for a line?",
        prediction: None,
    },
    Challenge {
        id: "another-xor",
        goal: "Wire XOR another way: with an output unit that fires only when both hidden units do.",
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

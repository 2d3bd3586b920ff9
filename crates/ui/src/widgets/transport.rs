//! Play, pause, step and reset.

use runtime::State;
use yew::prelude::*;

use super::{Control, Icon};
use crate::job::Controls;

#[derive(Properties, PartialEq)]
pub struct TransportProps {
    pub controls: Controls,
    /// The play button's test id. Only one on a page is `train`.
    #[prop_or(AttrValue::Static("train"))]
    pub name: AttrValue,
    #[prop_or(AttrValue::Static("Train"))]
    pub verb: AttrValue,
    /// What the step button does, such as "One epoch". Without it there is none.
    #[prop_or_default]
    pub step: Option<AttrValue>,
}

#[component]
pub fn Transport(TransportProps { controls, name, verb, step }: &TransportProps) -> Html {
    let (icon, label, action) = match controls.state {
        State::Running => (Icon::Pause, "Pause".into(), &controls.pause),
        State::Paused => (Icon::Play, "Resume".into(), &controls.play),
        State::Done => (Icon::Play, format!("{verb} again"), &controls.play),
        State::Ready | State::Loading | State::Failed => {
            (Icon::Play, verb.to_string(), &controls.play)
        }
    };
    let id =
        |button: &str| if name == "train" { button.to_owned() } else { format!("{name}-{button}") };
    html! {
        <Control {name}>
            <div class="transport">
                <button class="primary" data-testid={name} onclick={action.reform(|_| ())}>{icon}{label}</button>
                if let Some(step) = step {
                    <button data-testid={id("step")} aria-label={step} title={step}
                        disabled={controls.state == State::Done}
                        onclick={controls.step.reform(|_| ())}>{Icon::Step}</button>
                }
                <button data-testid={id("reset")} aria-label="Reset" title="Reset"
                    onclick={controls.reset.reform(|_| ())}>{Icon::Reset}</button>
            </div>
        </Control>
    }
}

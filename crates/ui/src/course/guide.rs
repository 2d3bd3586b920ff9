//! The ways between a lab and its lesson, which lie a screen or more apart.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::Lab;
use super::progress::Attempts;
use crate::widgets::Icon;

/// An experiment that the student has set up from the lesson.
#[derive(Clone, PartialEq)]
pub struct Trial {
    pub button: Element,
    /// The route's `visit` once its link has been followed.
    pub visit: u32,
}

fn go_to(element: &Element, block: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(block);
    element.scroll_into_view_with_scroll_into_view_options(&options);
    let _ = element.unchecked_ref::<HtmlElement>().focus();
}

#[derive(Properties, PartialEq)]
pub struct GuideProps {
    pub trial: Trial,
    pub onclose: Callback<()>,
    /// What the lesson says about the experiment.
    #[prop_or_default]
    pub children: Html,
}

/// Repeats above the lab what the lesson says to do and to notice.
#[component]
pub fn Guide(GuideProps { trial, onclose, children }: &GuideProps) -> Html {
    let strip = use_node_ref();
    use_effect_with((strip.clone(), trial.clone()), |(strip, _)| {
        strip.cast::<HtmlElement>().map(|strip| strip.focus());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let button = trial.button.clone();
    let back = onclose.reform(move |_| go_to(&button, ScrollLogicalPosition::Center));
    html! {
        <div ref={strip} class="guide" tabindex="-1" role="note" aria-label="The experiment" data-testid="guide">
            <div>{children.clone()}</div>
            <button class="small" data-testid="back-to-lesson" onclick={back}>
                {Icon::Down}{"Back to the lesson"}
            </button>
        </div>
    }
}

/// Says what lies below the lab, and goes there. These are not links, since the hash is the route.
pub fn jumps(lab: &Lab) -> Html {
    let jump = |name: &'static str, selector: &'static str, text: String| {
        let onclick = move |_| {
            if let Ok(Some(part)) = document().query_selector(selector) {
                let _ = part.set_attribute("tabindex", "-1");
                go_to(&part, ScrollLogicalPosition::Start);
            }
        };
        html!(<button class={classes!("quiet", "small", name)} data-testid={name} {onclick}>{Icon::Down}{text}</button>)
    };
    let solved = format!("Challenges {}/{}", Attempts::load().solved(lab), lab.challenges.len());
    html! {
        <nav class="jumps" aria-label="On this page">
            {jump("to-settings", ".controls", "Settings".into())}
            {jump("to-lesson", ".prose", "Lesson".into())}
            {jump("to-challenges", ".challenges", solved)}
        </nav>
    }
}

//! Words in a sentence that do something: a term opens its definition, and a pointer lights up
//! part of the lab. They are not `<button>`s, since a button cannot break over two lines.

use gloo::utils::document;
use ui::widgets::use_dismiss;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::lab_pane::selector;

/// Enter and the space bar press it, as they would a button.
fn by_keys(press: &Callback<()>) -> Callback<KeyboardEvent> {
    let press = press.clone();
    Callback::from(move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            press.emit(());
        }
    })
}

#[derive(Properties, PartialEq)]
pub struct TermProps {
    pub words: String,
    /// Its definition.
    pub children: Html,
}

#[component]
pub fn Term(TermProps { words, children }: &TermProps) -> Html {
    let (open, word, definition) = (use_state_eq(|| false), use_node_ref(), use_node_ref());
    use_dismiss(&open, &word);
    use_effect_with((*open, definition.clone()), |(_, definition)| {
        definition.cast().iter().for_each(bring_into_view);
    });
    let is_open = *open;
    let toggle = Callback::from(move |()| open.set(!is_open));
    html! {
        <span>
            <span ref={word} class="lesson-term" role="button" tabindex="0" data-testid="term"
                aria-expanded={is_open.to_string()} onkeydown={by_keys(&toggle)} onclick={toggle.reform(|_| ())}>
                {words}
            </span>
            <span aria-live="polite">
                if is_open {
                    <span ref={definition} class="lesson-definition" data-testid="definition">{children.clone()}</span>
                }
            </span>
        </span>
    }
}

fn bring_into_view(element: &web_sys::Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

#[derive(Properties, PartialEq)]
pub struct PointerProps {
    /// Of a part of the lab.
    pub name: String,
    pub children: Html,
}

/// The part is lit while the mouse or the focus is on the words. A press also scrolls to it.
#[component]
pub fn Pointer(PointerProps { name, children }: &PointerProps) -> Html {
    let (hovered, focused) = (use_state_eq(|| false), use_state_eq(|| false));
    let part = selector(std::slice::from_ref(name));
    let rules = format!(
        "main {part}:not({part} *) {{ outline: var(--lit); outline-offset: 2px }}
         main svg {part} {{ filter: var(--glow) }}"
    );
    let go = Callback::from(move |()| {
        let found = document().query_selector(&format!("main {part}")).ok().flatten();
        found.iter().for_each(bring_into_view);
    });
    let set = |state: &UseStateHandle<bool>, value: bool| {
        let state = state.setter();
        Callback::from(move |()| state.set(value))
    };
    html! {
        <>
            <span class="lesson-pointer" role="button" tabindex="0" data-testid="pointer" data-points={name.clone()}
                onkeydown={by_keys(&go)} onclick={go.reform(|_| ())}
                onmouseenter={set(&hovered, true).reform(|_| ())} onmouseleave={set(&hovered, false).reform(|_| ())}
                onfocus={set(&focused, true).reform(|_| ())} onblur={set(&focused, false).reform(|_| ())}>
                {children.clone()}
            </span>
            if *hovered || *focused { <style>{rules}</style> }
        </>
    }
}

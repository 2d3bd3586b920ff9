//! A button that drops a panel of links or buttons.

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    /// What a screen reader calls the button.
    pub label: AttrValue,
    /// What the button shows.
    pub summary: Html,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A click in the panel is a choice, but the focus may move about in it.
fn keeps_open(button: &Element, event: &Event) -> Element {
    button.parent_element().filter(|_| event.type_() == "focusin").unwrap_or_else(|| button.clone())
}

/// Closes what a button has opened: on a click or the focus going elsewhere, and on Escape.
#[hook]
pub fn use_dismiss(open: &UseStateHandle<bool>, button: &NodeRef) {
    let (is_open, open, button) = (**open, open.setter(), button.clone());
    use_effect_with(is_open, move |&is_open| {
        let listeners = button.cast::<HtmlElement>().filter(|_| is_open).map(|button| {
            ["click", "keydown", "focusin"].map(|kind| {
                let (open, button) = (open.clone(), button.clone());
                EventListener::new(&document(), kind, move |event| {
                    if dismisses(event, &button) {
                        open.set(false);
                    }
                })
            })
        });
        move || drop(listeners)
    });
}

fn dismisses(event: &Event, button: &HtmlElement) -> bool {
    if let Some(key) = event.dyn_ref::<KeyboardEvent>() {
        return key.key() == "Escape" && button.focus().is_ok();
    }
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    // Safari focuses an ancestor in place of a button that is pressed.
    let is_ancestor = target.as_ref().is_some_and(|target| target.contains(Some(button)));
    let stays = is_ancestor && event.type_() == "focusin";
    !stays && !keeps_open(button, event).contains(target.as_deref())
}

#[component]
pub fn Menu(MenuProps { label, summary, class, children }: &MenuProps) -> Html {
    let (open, button) = (use_state_eq(|| false), use_node_ref());
    use_dismiss(&open, &button);
    let is_open = *open;
    html! {
        <div class={classes!("menu", class.clone())}>
            <button ref={button} class="quiet" aria-label={label} title={label} aria-expanded={is_open.to_string()}
                onclick={move |_| open.set(!is_open)}>{summary.clone()}</button>
            if is_open {
                <div class="menu-panel">{children.clone()}</div>
            }
        </div>
    }
}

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

/// It closes on a choice, on a click or the focus going elsewhere, and on Escape.
#[component]
pub fn Menu(MenuProps { label, summary, class, children }: &MenuProps) -> Html {
    let (open, button) = (use_state_eq(|| false), use_node_ref());
    use_effect_with(*open, {
        let (open, button) = (open.setter(), button.clone());
        move |&is_open| {
            let listeners = is_open.then(|| {
                ["click", "keydown", "focusin"].map(|kind| {
                    let (open, button) = (open.clone(), button.cast::<HtmlElement>());
                    EventListener::new(&document(), kind, move |event| {
                        let Some(button) = &button else { return };
                        let target =
                            event.target().and_then(|target| target.dyn_into::<Element>().ok());
                        // Safari focuses an ancestor in place of a button that is pressed.
                        if target.as_ref().is_some_and(|target| {
                            event.type_() == "focusin" && target.contains(Some(button))
                        }) {
                            return;
                        }
                        match event.dyn_ref::<KeyboardEvent>() {
                            Some(key) if key.key() == "Escape" => {
                                drop((open.set(false), button.focus()))
                            }
                            None if !keeps_open(button, event).contains(target.as_deref()) => {
                                open.set(false)
                            }
                            _ => {}
                        }
                    })
                })
            });
            move || drop(listeners)
        }
    });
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

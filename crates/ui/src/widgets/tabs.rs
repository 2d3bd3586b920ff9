//! A lab's experiments, one at a time.

use runtime::Choice;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::Control;

#[derive(Properties, PartialEq)]
pub struct TabsProps<T: Choice> {
    pub value: T,
    pub onchange: Callback<T>,
    /// All the variants, unless given.
    #[prop_or(T::VARIANTS)]
    pub among: &'static [T],
    /// The current tab's content.
    pub children: Html,
}

/// Each tab's test id is `tab-<key>`.
#[component]
pub fn Tabs<T: Choice>(TabsProps { value, onchange, among, children }: &TabsProps<T>) -> Html {
    let among = *among;
    let (count, current) = (among.len(), among.iter().position(|tab| tab == value).unwrap_or(0));
    let list = use_node_ref();
    let onkeydown = {
        let (onchange, list) = (onchange.clone(), list.clone());
        move |event: KeyboardEvent| {
            let next = match event.key().as_str() {
                "ArrowRight" => (current + 1) % count,
                "ArrowLeft" => (current + count - 1) % count,
                "Home" => 0,
                "End" => count - 1,
                _ => return,
            };
            event.prevent_default();
            onchange.emit(among[next]);
            let tab = list.cast::<Element>().and_then(|list| list.child_nodes().item(next as u32));
            tab.iter().for_each(|tab| drop(tab.unchecked_ref::<HtmlElement>().focus()));
        }
    };
    html! {
        <>
            <Control name="tab">
                <div ref={list} class="tabs" data-name="tab" role="tablist" aria-label="Experiments" {onkeydown}>
                    for &tab in among {
                        <button role="tab" data-testid={format!("tab-{}", tab.key())}
                            aria-selected={(tab == *value).to_string()}
                            tabindex={if tab == *value { "0" } else { "-1" }}
                            onclick={onchange.reform(move |_| tab)}>{tab.label()}</button>
                    }
                </div>
            </Control>
            <div class="stack" role="tabpanel" aria-label={value.label()}>{children.clone()}</div>
        </>
    }
}

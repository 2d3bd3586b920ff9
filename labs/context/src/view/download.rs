//! A large download waits for a press on a button that says its size.

use runtime::State;
use transformer::minilm::MODEL_ID;
use ui::numbers;
use ui::page::status::{StatusEntry, use_status};
use ui::store::{LARGEST_UNASKED, is_at_hand, use_shipped};
use wasm_bindgen_futures::spawn_local;
use yew::html::ChildrenProps;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DownloadProps {
    /// Give it the id as its `key` too, if the id can change.
    pub id: AttrValue,
    /// The button's test id is `load-<name>`.
    pub name: &'static str,
    /// What is downloaded.
    pub label: &'static str,
    /// Their jobs do the downloading, so they are not on the page before the press.
    pub children: Html,
}

#[component]
pub fn AfterDownload(DownloadProps { id, name, label, children }: &DownloadProps) -> Html {
    let is_allowed = use_state_eq(|| None::<bool>);
    use_effect_with(id.clone(), {
        let is_allowed = is_allowed.setter();
        |id| {
            let id = id.clone();
            spawn_local(async move { is_allowed.set(Some(is_at_hand(&id).await)) });
        }
    });
    let state = if is_allowed.is_some() { State::Ready } else { State::Loading };
    use_status(StatusEntry { state, ..StatusEntry::default() });
    let (Some(shipped), Some(allowed)) = (use_shipped(), *is_allowed) else {
        return Html::default();
    };
    let size = shipped.iter().find(|file| file.id == **id).map_or(0, |file| file.size);
    if allowed || size <= LARGEST_UNASKED {
        return children.clone();
    }
    html! {
        <div class="empty download" data-name={*name}>
            <div class="transport">
                <button class="primary" data-testid={format!("load-{name}")}
                    onclick={move |_| is_allowed.set(Some(true))}>
                    {format!("Load {label} ({})", numbers::bytes(size.into()))}
                </button>
            </div>
            <p>{"It is downloaded once, and kept in this browser. What you type stays on your device."}</p>
        </div>
    }
}

#[component]
pub fn WithModel(ChildrenProps { children }: &ChildrenProps) -> Html {
    html!(<AfterDownload id={MODEL_ID} name="model" label="the transformer">{children.clone()}</AfterDownload>)
}

//! What a beginner does not need yet.

use web_sys::HtmlDetailsElement;
use yew::prelude::*;

use super::Control;
use crate::page::guided;

#[derive(Properties, PartialEq)]
pub struct FoldProps {
    pub name: AttrValue,
    pub label: AttrValue,
    /// Whether it starts open.
    #[prop_or_default]
    pub open: bool,
    /// Builds its children only while it is open, for those that are costly to draw.
    #[prop_or_default]
    pub lazy: bool,
    pub children: Html,
}

#[component]
pub fn Fold(FoldProps { name, label, open, lazy, children }: &FoldProps) -> Html {
    // In Learn, a step shows controls without the fold around them.
    let open = *open || guided::current().is_some();
    let is_open = use_state_eq(|| open);
    let (starts_open, shown) = (*use_memo((), |()| open), *is_open || !lazy);
    let ontoggle =
        move |event: Event| is_open.set(event.target_unchecked_into::<HtmlDetailsElement>().open());
    html! {
        <Control {name}>
            <details class="fold" data-control={name} open={starts_open} {ontoggle}>
                <summary data-testid={name}>{label}</summary>
                <div class="stack">if shown { {children.clone()} }</div>
            </details>
        </Control>
    }
}

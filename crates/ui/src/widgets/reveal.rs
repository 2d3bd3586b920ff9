//! Bringing a result into view. On a phone it may be far from the button that asked for it.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::page::route;

#[derive(Properties, PartialEq)]
pub struct RevealProps {
    /// Says which result is shown.
    pub of: AttrValue,
    pub children: Html,
}

/// When a control changes `of`, the page scrolls just far enough to show the children.
#[component]
pub fn Reveal(RevealProps { of, children }: &RevealProps) -> Html {
    let (element, visit) = (use_node_ref(), route::current().visit);
    let same_visit = use_mut_ref(|| None).replace(Some(visit)) == Some(visit);
    // Decided when `of` changes, since the effect may run one drawing later.
    let by_control = *use_memo(of.clone(), |_| same_visit);
    use_effect_with((of.clone(), element.clone()), move |(_, element)| {
        if let Some(element) = element.cast::<Element>().filter(|_| by_control) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    html!(<div ref={element} class="stack">{children.clone()}</div>)
}

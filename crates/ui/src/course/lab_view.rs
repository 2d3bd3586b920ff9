//! A lab's view, with its style sheet.

use runtime::State;
use yew::prelude::*;

use super::Lab;
use crate::page::status::{StatusEntry, use_status};
use crate::store;

#[derive(Properties, PartialEq)]
pub struct LabViewProps {
    pub lab: &'static Lab,
}

/// The view waits for its style sheet, so that the plots are drawn at their true size from the start.
#[component]
pub fn LabView(&LabViewProps { lab }: &LabViewProps) -> Html {
    let styled = use_state_eq(|| None);
    let is_ready = *styled == Some(lab.key);
    let state = if is_ready { State::Ready } else { State::Loading };
    use_status(StatusEntry { state, ..StatusEntry::default() });
    let show = Callback::from(move |_: Event| styled.set(Some(lab.key)));
    let href = store::asset(&format!("labs/{}/style.css", lab.key));
    html! {
        <>
            <link rel="stylesheet" {href} onload={show.clone()} onerror={show} />
            if is_ready { {(lab.view)()} }
        </>
    }
}

//! The links to the labs before and after this one.

use yew::prelude::*;

use super::{Lab, labs};
use crate::page::route;

#[derive(Properties, PartialEq)]
pub struct NeighboursProps {
    pub lab: &'static Lab,
}

#[component]
pub fn Neighbours(&NeighboursProps { lab }: &NeighboursProps) -> Html {
    route::use_framing();
    let link = |rel: &'static str, word: &'static str, index: usize| match labs().get(index) {
        Some(lab) => html! {
            <a {rel} href={route::href(lab.key, "")}><span class="eyebrow">{word}</span>{lab.title}</a>
        },
        None => {
            html!(<a {rel} href={route::href("", "")}><span class="eyebrow">{word}</span>{"All the labs"}</a>)
        }
    };
    html! {
        <nav class="neighbours" aria-label="Previous and next">
            {link("prev", "Previous", lab.number().wrapping_sub(2))}
            {link("next", "Next", lab.number())}
        </nav>
    }
}

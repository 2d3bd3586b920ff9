//! The lesson under a lab, and the way on to the next one.

use gloo::utils::window;
use web_sys::Element;
use yew::prelude::*;

use super::{Lab, Trial, labs};
use crate::page::route;

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    /// Made from our own Markdown at build time, by `build/`.
    pub html: &'static str,
    /// Hears of an experiment's button being pressed.
    #[prop_or_default]
    pub ontry: Callback<Trial>,
}

#[component]
pub fn Lesson(LessonProps { html, ontry }: &LessonProps) -> Html {
    let (html, ontry) = (*html, ontry.clone());
    // An experiment is a link. Followed by hand, it keeps the framing and brings the lab into view.
    let follow = move |event: MouseEvent| {
        let link = event.target_unchecked_into::<Element>().closest("a[href^='#/']").ok().flatten();
        let href = link.as_ref().and_then(|link| link.get_attribute("href"));
        if let Some(href) = href.filter(|_| !event.ctrl_key() && !event.meta_key()) {
            event.prevent_default();
            let (page, query) = href[2..].split_once('?').unwrap_or((&href[2..], ""));
            if let Some(button) = link.filter(|link| link.class_list().contains("experiment")) {
                ontry.emit(Trial { button, visit: route::current().visit + 1 });
            }
            route::open(page, query);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    html! {
        <article class="prose" data-testid="lesson" onclick={follow}>{Html::from_html_unchecked(html.into())}</article>
    }
}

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

//! The bar at the top of every page.

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document_element, window};
use ui::course::{Lab, Part, labs};
use ui::page::route::{self, Framing};
use ui::page::{status, theme};
use ui::widgets::{Icon, Menu};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::learn::copy_step;

/// Mail programs and course platforms cut longer links short.
const LONGEST_LINK: usize = 8000;

#[component]
pub fn Header() -> Html {
    let here = route::use_route().page;
    route::use_framing();
    let link = |key: &str, title: &str| {
        html! {
            <a href={route::href(key, "")} aria-current={(key == here).then_some("page")}>{title}</a>
        }
    };
    let part = |part: Part| {
        let labs = labs().iter().filter(|lab| lab.part == part);
        html!(<div><p class="eyebrow">{part.title()}</p>{for labs.map(|lab| link(lab.key, lab.title))}</div>)
    };
    html! {
        <header class="top">
            {brand()}
            <nav aria-label="Course">
                <Menu class="course-menu" label="Labs" summary={html!(<>{"Labs"}{Icon::Down}</>)}>
                    {for Part::ALL.map(part)}
                    <div>
                        <p class="eyebrow">{"More"}</p>
                        {for crate::pages::LISTED.iter().map(|(key, title)| link(key, title))}
                    </div>
                </Menu>
            </nav>
            {Lab::find(&here).map(copy_step::button)}
            <CopyLink />
            <PresentButton />
            {theme_button()}
        </header>
    }
}

pub fn brand() -> Html {
    html! {
        <a class="brand" href={route::href("", "")} aria-label="Chalknet">{Icon::Chalknet}<span>{"Chalknet"}</span></a>
    }
}

pub fn theme_button() -> Html {
    html! {
        <button class="quiet" aria-label="Light or dark" title="Light or dark" data-testid="theme"
            onclick={|_| theme::toggle()}>{Icon::Theme}<span class="menu-words">{"Light or dark"}</span></button>
    }
}

#[component]
pub fn PresentButton() -> Html {
    let presenting = route::use_framing().present;
    let onclick = move |_| route::reframe(Framing { present: !presenting, ..route::framing() });
    html! {
        <button class="quiet wide-only" aria-pressed={presenting.to_string()} data-testid="present" {onclick}>
            {Icon::Present}{"Present"}
        </button>
    }
}

/// Shows, under each control, a sentence on what it does.
#[component]
pub fn ExplainButton() -> Html {
    let (classes, redraw) = (document_element().class_list(), use_force_update());
    let is_on = classes.contains("explained");
    let onclick = move |_| {
        let _ = classes.toggle("explained");
        redraw.force_update();
    };
    html! {
        <button class="quiet explain" aria-pressed={is_on.to_string()} data-testid="explain" {onclick}>
            {Icon::Help}{"Explain the controls"}
        </button>
    }
}

#[component]
pub fn CopyLink() -> Html {
    let copied = use_state_eq(|| false);
    let label = if *copied { "Copied" } else { "Copy link" };
    let onclick = move |_| {
        let copied = copied.clone();
        spawn_local(async move {
            let link = route::full_link();
            let written = copy(&link).await;
            status::flash(caveat(&link, written));
            copied.set(written);
            TimeoutFuture::new(2000).await;
            copied.set(false);
        });
    };
    html! {
        <button class="quiet" data-testid="copy-link" aria-label={label} {onclick}>
            {Icon::Link}<span class="button-words">{label}</span>
        </button>
    }
}

/// Says whether the text is now on the clipboard. Only secure pages have one.
pub async fn copy(text: &str) -> bool {
    window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

fn caveat(link: &str, written: bool) -> Option<String> {
    let caveat = if !written {
        "The browser would not copy the link. Copy it from the address bar."
    } else if link.contains("=my-") {
        "The link names something that is kept only in this browser. Export that from “My work”, and send the file too."
    } else if link.len() > LONGEST_LINK {
        "The link is very long, and some programs will cut it short."
    } else {
        return None;
    };
    Some(caveat.into())
}

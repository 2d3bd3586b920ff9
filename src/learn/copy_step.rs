//! "Copy as a step": the lab as it stands, as Markdown for a lesson.

use ui::course::Lab;
use ui::page::{route, status};
use ui::widgets::Icon;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::lab_pane::{PICTURES, attributes};
use crate::header::copy;

/// With a play button, a step then has few enough controls.
const MOST_SETTINGS: usize = 3;
const MOST_RESULTS: usize = 2;
const MOST_PICTURES: usize = 2;

/// It shows the play button, the first pictures and results, and the controls that were changed.
fn step(lab: &Lab) -> String {
    let query = route::lab_query();
    let first = |selector, most| attributes(selector, "data-testid").into_iter().take(most);
    let is_changed =
        |name: &String| query.split('&').any(|pair| pair.split('=').next() == Some(name));
    let changed = attributes("[data-control]", "data-control").into_iter().filter(is_changed);
    let changed = changed.filter(|name| name != "tab").take(MOST_SETTINGS);
    let pictures: Vec<_> = first(PICTURES, MOST_PICTURES).collect();
    let mut show: Vec<_> = first(".transport .primary", 1).chain(changed).collect();
    show.extend(first(".stat > *", MOST_RESULTS).chain(pictures.clone()));
    // With no picture to name, the whole lab shows.
    let show = if pictures.is_empty() { String::new() } else { format!("show={}", show.join(",")) };
    let pairs: Vec<_> = [query, show].into_iter().filter(|it| !it.is_empty()).collect();
    let address = route::address(lab.key, &pairs.join("&"));
    format!("## A new step\n\n[{}]({address} \"experiment\")\nSay what to do here.\n", lab.title)
}

pub fn button(lab: &'static Lab) -> Html {
    let onclick = move |_| {
        spawn_local(async move {
            let text = step(lab);
            status::flash(Some(match copy(&text).await {
                false => format!("The browser would not copy the step. Copy it from here: {text}"),
                true if text.contains("=my-") => {
                    "Copied. The step names a file by an id that starts with “my”. Put the file’s name in its place."
                        .into()
                }
                true => "Copied. Paste it into your lesson, at “Write a lesson” on the home page.".into(),
            }));
        });
    };
    html! {
        <button class="quiet wide-only" data-testid="copy-step" title="For a lesson of your own" {onclick}>
            {Icon::Code}{"Copy as a step"}
        </button>
    }
}

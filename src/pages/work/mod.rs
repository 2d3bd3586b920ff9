//! “My work”: list, rename, delete, export and import what the student has made.

mod item;
mod offline;

use item::Item;
use offline::Offline;
use ui::course::progress::{self, Attempts};
use ui::page::{use_error, use_notice};
use ui::store::{answers, bundle, own, shelf};
use ui::widgets::Icon;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{export, numbers};

#[component]
pub fn Work() -> Html {
    shelf::use_shelf();
    let (kept, attempts) = (own::kept(), Attempts::load().0);
    let typed: usize = answers::sheets().iter().map(|(_, lines)| lines.lines().count()).sum();
    let newer = shelf::newer();
    use_notice((newer > 0).then(|| {
        format!("A newer Chalknet stored {} here, which this one leaves untouched. Reload the page to get the newer one.", counted(newer, "record"))
    }));
    let solved = attempts.iter().filter(|(_, attempt)| attempt.solution.is_some()).count();
    let size = kept.iter().map(|kept| f64::from(kept.artefact.size)).sum();
    let export_all = |_| {
        export::save_blob(
            "my-work.chalknet",
            &bundle::write(&own::kept(), Attempts::load().0, &answers::sheets()),
        )
    };
    html! {
        <div class="work stack">
            <h1>{"My work"}</h1>
            <p class="hint">{"What you train or load is kept in this browser, and nowhere else. Export it to take it to another, or to send it to someone."}</p>
            <div class="row">
                <button class="primary" data-testid="export-all" disabled={kept.is_empty() && attempts.is_empty() && typed == 0} onclick={export_all}>
                    {Icon::Save}{"Export everything"}
                </button>
                <Import />
            </div>
            <h2>{format!("Models, vectors and data ({})", numbers::bytes(size))}</h2>
            if kept.is_empty() {
                <p class="empty">{"Nothing yet. Train a network or some word vectors, or load a file in a lab."}</p>
            }
            for kept in kept.iter().rev() {
                <Item key={kept.artefact.id.clone()} kept={kept.clone()} />
            }
            <h2>{"Challenges and exercises"}</h2>
            <div class="card toolbar">
                <p data-testid="solved" data-value={solved.to_string()}>{format!("{} solved.", counted(solved, "challenge"))}</p>
                if !attempts.is_empty() {
                    <item::Delete what="your progress" onconfirm={|()| progress::forget_all()} />
                }
            </div>
            if typed > 0 {
                <div class="card toolbar">
                    <p data-testid="answers" data-value={typed.to_string()}>{format!("{} to exercises.", counted(typed, "answer"))}</p>
                    <item::Delete what="your answers" onconfirm={|()| answers::forget_all()} />
                </div>
            }
            <h2>{"Without a network"}</h2>
            <Offline />
        </div>
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[component]
fn Import() -> Html {
    let outcome = use_state(|| Ok::<_, String>(String::new()));
    use_error(outcome.as_ref().err().cloned());
    let report = outcome.as_ref().ok().cloned().unwrap_or_default();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Choosing the same file again must count as a change.
        input.set_value("");
        let outcome = outcome.clone();
        outcome.set(Ok("Importing…".into()));
        spawn_local(async move {
            outcome.set(match bundle::import(&file).await {
                Ok([0, 0, 0]) => Ok("Everything in that file is here already.".into()),
                Ok([items, attempts, typed]) => Ok(format!(
                    "Added {}, {}, and progress on {}.",
                    counted(items, "item"),
                    counted(typed, "answer"),
                    counted(attempts, "challenge")
                )),
                Err(error) => Err(format!("Nothing was imported from “{}”: {error}.", file.name())),
            });
        });
    };
    html! {
        <>
            <label class="button">{Icon::Load}{"Import"}<input class="visually-hidden" type="file" data-testid="file" {onchange} /></label>
            <span role="status" data-testid="imported">{report}</span>
        </>
    }
}

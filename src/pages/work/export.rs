//! Exporting everything, and the reminder to do so.

use ui::course::progress::Attempts;
use ui::export;
use ui::page::route;
use ui::store::{answers, bundle, records, state};
use ui::widgets::Icon;
use yew::prelude::*;

#[component]
pub fn ExportAll() -> Html {
    records::use_changes();
    state::use_changes();
    let disabled = records::records("").next().is_none() && state::keys("").is_empty();
    let onclick = |_| {
        export::save_blob("my-work.chalknet", &bundle::write_everything());
        note_export();
    };
    html!(<button class="primary" data-testid="export-all" {disabled} {onclick}>
        {Icon::Save}{"Export everything"}
    </button>)
}

/// Shown while there are items, solved challenges or answers that are in no exported file.
#[component]
pub fn ExportReminder() -> Html {
    records::use_changes();
    state::use_changes();
    let exported: Vec<String> = state::get(bundle::EXPORTED).unwrap_or_default();
    let is_here = route::current().page == "work";
    html! {
        if worth_exporting().iter().any(|piece| !exported.contains(piece)) {
            <p class="callout" data-testid="export-reminder">
                {"Some of your work is only in this browser. A browser may delete it: Safari does so after seven \
                  days without a visit. To be safe, "}
                if is_here {
                    {"press “Export everything”."}
                } else {
                    {"export it from "}<a href={route::href("work", "")}>{"My work"}</a>{"."}
                }
            </p>
        }
    }
}

fn note_export() {
    state::put(bundle::EXPORTED, &worth_exporting());
}

/// A line for each piece of work, which changes when the work does.
fn worth_exporting() -> Vec<String> {
    let items = records::records("my-").map(|(id, _)| id);
    let solved = Attempts::load().0.into_iter().filter(|(_, attempt)| attempt.solution.is_some());
    let answers = answers::sheets().into_iter().map(|(seed, lines)| format!("{seed} {lines}"));
    items.chain(solved.map(|(key, _)| key)).chain(answers).collect()
}

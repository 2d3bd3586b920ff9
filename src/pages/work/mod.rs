//! “My work”: list, rename, delete, export and import what the student has made.

mod delete;
mod export;
mod import;
mod item;
mod links;
mod offline;

use delete::{Delete, Deleted, Undo};
use export::ExportAll;
pub use export::ExportReminder;
use import::Import;
use item::Item;
use offline::Offline;
use ui::course::progress::Attempts;
use ui::numbers;
use ui::page::use_notice;
use ui::store::{Table, answers, own, records, state};
use yew::prelude::*;

#[component]
pub fn Work() -> Html {
    records::use_changes();
    let deleted = use_state(|| None::<Deleted>);
    let ondelete = {
        let deleted = deleted.setter();
        Callback::from(move |now| deleted.set(now))
    };
    use_notice(newer_records());
    let mut kept = own::kept();
    // An item that is on the list must still be there after a reload.
    kept.retain(|kept| !records::TABLE.is_arriving(&kept.artefact.id));
    let size = kept.iter().map(|kept| f64::from(kept.artefact.size)).sum();
    html! {
        <div class="work stack">
            <h1>{"My work"}</h1>
            <p class="hint">
                {"What you train or load is kept in this browser, and nowhere else. \
                  Export it to take it to another browser, or to send it to someone."}
            </p>
            <ExportReminder />
            <div class="row"><ExportAll /><Import /></div>
            <h2>{format!("Models, vectors and data ({})", numbers::bytes(size))}</h2>
            if kept.is_empty() {
                <p class="empty">{"Nothing yet. Train a network or some word vectors, or load a file in a lab."}</p>
            }
            <div class="stack">
                for kept in kept.iter().rev() {
                    <Item key={kept.artefact.id.clone()} kept={kept.clone()} ondelete={&ondelete} />
                }
            </div>
            <h2>{"Lessons, challenges and exercises"}</h2>
            <Progress ondelete={&ondelete} />
            <h2>{"Without a network"}</h2>
            <Offline />
            <Undo deleted={(*deleted).clone()} onchange={ondelete} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ProgressProps {
    ondelete: Callback<Option<Deleted>>,
}

#[component]
fn Progress(ProgressProps { ondelete }: &ProgressProps) -> Html {
    records::use_changes();
    state::use_changes();
    let solved = Attempts::load().0.iter().filter(|(_, it)| it.solution.is_some()).count();
    let typed: usize = answers::sheets().iter().map(|(_, lines)| lines.lines().count()).sum();
    let values = state::keys("").len();
    let row = |name: &'static str, count: usize, text: String, what, table: Table, prefix| {
        html! {
            <div class="card toolbar">
                <p data-testid={name} data-value={count.to_string()}>{text}</p>
                if !table.starting(prefix).is_empty() {
                    <Delete what={AttrValue::Static(what)} {table} {prefix} {ondelete} />
                }
            </div>
        }
    };
    let challenges = format!("{} solved.", counted(solved, "challenge"));
    let exercises = format!("{} to exercises.", counted(typed, "answer"));
    let places = "Your place in each lesson, and what you drew or ran in the labs.".to_owned();
    html! {
        <>
            {row("solved", solved, challenges, "your solved challenges", records::TABLE, "challenge/")}
            if typed > 0 { {row("answers", typed, exercises, "your answers", records::TABLE, "answers/")} }
            if values > 0 { {row("lab-state", values, places, "your places, drawings and runs", state::TABLE, "")} }
        </>
    }
}

fn newer_records() -> Option<String> {
    let newer = records::TABLE.newer() + state::TABLE.newer();
    (newer > 0).then(|| {
        format!(
            "A newer Chalknet stored {} here, which this one leaves untouched. Reload the page to \
             get the newer one.",
            counted(newer, "record")
        )
    })
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

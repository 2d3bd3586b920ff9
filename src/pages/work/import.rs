//! Importing a `.chalknet` file.

use ui::page::use_error;
use ui::store::bundle::{self, Imported};
use ui::widgets::Icon;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::counted;

#[derive(Clone)]
enum Stage {
    Idle,
    Importing,
    Done(Imported),
    Replaced,
    Failed(String),
}

#[component]
pub fn Import() -> Html {
    let stage = use_state(|| Stage::Idle);
    use_error(if let Stage::Failed(error) = &*stage { Some(error.clone()) } else { None });
    let show = stage.setter();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Choosing the same file again must count as a change.
        input.set_value("");
        let show = show.clone();
        show.set(Stage::Importing);
        spawn_local(async move {
            let failed = |error| format!("Nothing was imported from “{}”: {error}.", file.name());
            show.set(
                bundle::import_all(&file)
                    .await
                    .map_err(failed)
                    .map_or_else(Stage::Failed, Stage::Done),
            );
        });
    };
    let replace = match (*stage).clone() {
        Stage::Done(imported) if !imported.differing.is_empty() => {
            let show = stage.setter();
            let onclick = move |_| {
                imported.replace_differing();
                show.set(Stage::Replaced);
            };
            Some(
                html!(<button data-testid="import-replace" {onclick}>{"Use those in the file"}</button>),
            )
        }
        _ => None,
    };
    html! {
        <>
            <label class="button">
                {Icon::Load}{"Import"}
                <input class="visually-hidden" type="file" data-testid="file" {onchange} />
            </label>
            <span role="status" data-testid="imported">{report(&stage)}</span>
            {replace}
        </>
    }
}

fn report(stage: &Stage) -> String {
    let imported = match stage {
        Stage::Idle | Stage::Failed(_) => return String::new(),
        Stage::Importing => return "Importing…".into(),
        Stage::Replaced => return "The lessons and labs are now as in the file.".into(),
        Stage::Done(imported) => imported,
    };
    let Imported { items, attempts, answers, values, differing } = imported;
    let mut sentences = Vec::new();
    if items + attempts + answers > 0 {
        let (items, answers) = (counted(*items, "item"), counted(*answers, "answer"));
        let attempts = counted(*attempts, "challenge");
        sentences.push(format!("Added {items}, {answers}, and progress on {attempts}."));
    }
    if *values > 0 {
        sentences.push("Added your places in the lessons, and what you drew or ran.".into());
    }
    if !differing.is_empty() {
        let kept =
            "Some lessons, drawings or runs in the file differ from those here, which were kept.";
        sentences.push(kept.into());
    }
    if sentences.is_empty() {
        sentences.push("Everything in that file is here already.".into());
    }
    sentences.join(" ")
}

//! “Download everything”, for a lecture hall without a network.

use ui::numbers;
use ui::page::use_error;
use ui::store::{offline, shipped};
use ui::widgets::Icon;
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;
use web_sys::AbortController;
use yew::prelude::*;

#[derive(Clone, Default, PartialEq)]
struct Count {
    /// In bytes.
    kept: f64,
    total: f64,
    /// Ends the download that is under way.
    stop: Option<AbortController>,
    error: Option<String>,
}

async fn count() -> Count {
    let mut count = Count::default();
    match shipped::catalogue().await {
        Ok(listed) => {
            for artefact in listed {
                let size = f64::from(artefact.size);
                count.total += size;
                count.kept += if offline::has(&artefact.id).await { size } else { 0.0 };
            }
        }
        Err(error) => count.error = Some(error.to_string()),
    }
    count
}

async fn download_all(mut now: Count, show: &UseStateSetter<Count>) -> Result<(), String> {
    let stop = AbortController::new().expect_throw("every browser with wasm SIMD has it");
    (now.stop, now.error) = (Some(stop.clone()), None);
    show.set(now.clone());
    let no_room = "Check the connection and the free space, then try again.";
    if !offline::keep_code().await {
        return Err(format!("Could not keep the site’s code. {no_room}"));
    }
    for artefact in shipped::catalogue().await.map_err(|error| error.to_string())? {
        if offline::has(&artefact.id).await {
            continue;
        }
        let progress =
            |arrived| show.set(Count { kept: now.kept + f64::from(arrived), ..now.clone() });
        match shipped::keep_offline(&artefact, &stop, &progress).await {
            // A download that stalls is ended with a text as its reason, and a cancelled one is not.
            Err(_) if stop.signal().aborted() && !stop.signal().reason().is_string() => break,
            result => result.map_err(|error| error.to_string())?,
        }
        if !offline::has(&artefact.id).await {
            return Err(format!("Could not keep “{}”. {no_room}", artefact.name));
        }
        now.kept += f64::from(artefact.size);
    }
    Ok(())
}

#[component]
pub fn Offline() -> Html {
    let now = use_state(Count::default);
    use_error(now.error.clone());
    let show = now.setter();
    use_effect_with((), move |()| {
        if offline::is_possible() {
            spawn_local(async move { show.set(count().await) });
        }
    });
    if !offline::is_possible() {
        let needs = "Working offline needs a finished site, served over HTTPS or from this computer, \
                     and a browser that allows it.";
        return html!(<p class="card">{needs}</p>);
    }
    let Count { kept, total, stop, error } = (*now).clone();
    // No button until the count ends, or its result would overwrite a download's progress.
    if total == 0.0 && error.is_none() {
        return html!(<p class="card">{"Counting what is here…"}</p>);
    }
    let onclick = move |_| {
        let (before, show) = ((*now).clone(), now.setter());
        offline::ask_to_persist();
        spawn_local(async move {
            let error = download_all(before, &show).await.err();
            show.set(Count { error, ..count().await });
        });
    };
    let is_complete = total > 0.0 && kept == total && stop.is_none();
    let [here, all, rest] = [kept, total, total - kept].map(numbers::bytes);
    let summary = match (is_complete, &stop) {
        (true, _) => format!("Everything is here: every lab works without a network ({all})."),
        (_, Some(_)) => format!("Downloading all {all} of data…"),
        _ => format!(
            "The labs that you have opened work without a network. {here} of {all} of data is here."
        ),
    };
    html! {
        <div class="card toolbar" data-testid="offline" data-complete={is_complete.to_string()}>
            <p role="status">{summary}</p>
            if let Some(stop) = stop {
                <div class="row">
                    <progress aria-label="Downloaded" max={total.to_string()} value={kept.to_string()} />
                    <button onclick={move |_| stop.abort()}>{"Cancel"}</button>
                </div>
            } else if !is_complete {
                <button data-testid="download-everything" {onclick}>
                    {Icon::Save}{format!("Download everything ({rest})")}
                </button>
            }
        </div>
    }
}

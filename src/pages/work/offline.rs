//! “Download everything”, for a lecture hall without a network. `static/offline.js` does the keeping.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Promise;
use runtime::Artefact;
use ui::numbers;
use ui::page::use_error;
use ui::store::{self, shipped};
use ui::widgets::Icon;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

#[wasm_bindgen(js_namespace = chalknetOffline)]
extern "C" {
    #[wasm_bindgen(js_name = isPossible)]
    fn is_possible() -> bool;
    fn has(address: &str) -> Promise;
    fn keep(address: &str) -> Promise;
}

#[derive(Clone, Default, PartialEq)]
struct Stock {
    /// In bytes.
    kept: f64,
    total: f64,
    is_fetching: bool,
    error: Option<String>,
}

/// Counts what is kept, and fetches the rest for as long as `wanted` holds.
async fn take_stock(wanted: Rc<Cell<bool>>, show: UseStateSetter<Stock>) {
    let listed = match shipped::catalogue().await {
        Ok(listed) => listed,
        Err(error) => {
            return show.set(Stock { error: Some(error.to_string()), ..Stock::default() });
        }
    };
    let mut stock = Stock {
        total: listed.iter().map(|artefact| f64::from(artefact.size)).sum(),
        ..Stock::default()
    };
    for Artefact { id, name, size, .. } in listed {
        let address = store::asset(&format!("static/data/{id}.bin"));
        if wanted.get() {
            show.set(Stock { is_fetching: true, ..stock.clone() });
            if JsFuture::from(keep(&address)).await.is_err() {
                stock.error = Some(format!(
                    "Could not keep “{name}”. Check the connection and the free space, then try again."
                ));
                wanted.set(false);
            }
        }
        if JsFuture::from(has(&address)).await.is_ok_and(|has| has.is_truthy()) {
            stock.kept += f64::from(size);
        }
    }
    wanted.set(false);
    show.set(stock);
}

#[component]
pub fn Offline() -> Html {
    let (stock, wanted) = (use_state(Stock::default), use_memo((), |()| Cell::new(false)));
    use_error(stock.error.clone());
    let show = stock.setter();
    use_effect_with((), move |()| {
        if is_possible() {
            spawn_local(take_stock(Rc::default(), show));
        }
    });
    let download = {
        let (wanted, show) = (wanted.clone(), stock.setter());
        move |_| {
            if !wanted.replace(true) {
                spawn_local(take_stock(wanted.clone(), show.clone()));
            }
        }
    };
    if !is_possible() {
        return html!(<p class="card">{"Working offline needs a site built by “cargo xtask dist”, served over HTTPS or from this computer, and a browser that allows it."}</p>);
    }
    let Stock { kept, total, is_fetching, .. } = *stock;
    // No button until the count ends, or its result would overwrite a download's progress.
    if total == 0.0 && stock.error.is_none() {
        return html!(<p class="card">{"Counting what is here…"}</p>);
    }
    let complete = total > 0.0 && kept == total;
    let summary = match complete {
        true => format!(
            "Everything is here: every lab works without a network ({}).",
            numbers::bytes(total)
        ),
        false => format!(
            "The labs that you have opened work without a network. {} of {} of data is here.",
            numbers::bytes(kept),
            numbers::bytes(total)
        ),
    };
    html! {
        <div class="card toolbar" data-testid="offline" data-complete={complete.to_string()}>
            <p role="status">{summary}</p>
            if is_fetching {
                <div class="row">
                    <progress aria-label="Downloaded" max={total.to_string()} value={kept.to_string()} />
                    <button onclick={move |_| wanted.set(false)}>{"Cancel"}</button>
                </div>
            } else if !complete {
                <button data-testid="download-everything" onclick={download}>{Icon::Save}{"Download everything"}</button>
            }
        </div>
    }
}

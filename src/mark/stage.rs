//! Inside a hidden frame: brings a lab back from a hand-in, and reads it as Learn does.
//!
//! The lab's own view and jobs do the work, so any goal that Learn can notice can be marked. The
//! frame keeps the lab away from the page's address and from the lecturer's stored work.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use js_sys::{Promise, Reflect, Uint8Array};
use lesson::Goal;
use marking::{Evidence, Fit, Run, student};
use runtime::message::{decode, encode};
use serde::{Deserialize, Serialize};
use ui::course::Lab;
use ui::job::runs;
use ui::page::route::{self, Route};
use ui::page::{Messages, Status, guided, setting};
use ui::{numbers, store};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::learn::{actions, goals};

/// The frame's address ends in this, then `#` and the ids of the lesson's data files.
pub const SEARCH: &str = "?replay";
/// The function that the frame offers, from an encoded [`Request`] to an encoded [`Replayed`].
pub const FUNCTION: &str = "chalknetReplay";

const LOOK_MS: u32 = 8;
/// A goal is unmet once the lab has been at rest for this many looks. They are counted and not
/// timed, so a busy computer gives the same marks.
const LOOKS_AT_REST: u32 = 30;

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub goal: Goal,
    pub evidence: Evidence,
    pub seed: Option<u32>,
    /// Runs from the student's other goals. One may have made a network that this goal uses.
    pub other_runs: Vec<Run>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Replayed {
    pub is_met: bool,
    /// What the goal's names were, as in `accuracy = 0.75`.
    pub found: String,
    /// Why the lab could not be brought back.
    pub error: Option<String>,
    /// Of its largest worker, in bytes.
    pub memory: f64,
}

/// Whether this page is such a frame.
pub fn is_wanted() -> bool {
    window().location().search().is_ok_and(|search| search == SEARCH)
        && window().frame_element().is_ok_and(|frame| frame.is_some())
}

pub async fn serve(root: Element) {
    let hash = window().location().hash().unwrap_or_default();
    store::scratch::start(&hash.split(['#', ',']).map(String::from).collect::<Vec<_>>()).await;
    // With no layout, the plots draw nothing.
    let _ = root.set_attribute("style", "display: none");
    let function = Closure::<dyn Fn(Uint8Array) -> Promise>::new(move |bytes: Uint8Array| {
        let root = root.clone();
        future_to_promise(async move {
            let request = decode(&bytes.to_vec()).map_err(|_| JsValue::NULL)?;
            Ok(Uint8Array::from(encode(&replay(&request, &root).await).as_slice()).into())
        })
    });
    let _ = Reflect::set(&window(), &FUNCTION.into(), &function.into_js_value());
}

#[derive(Properties, PartialEq)]
struct StageProps {
    lab: &'static Lab,
}

#[component]
fn Stage(StageProps { lab }: &StageProps) -> Html {
    html!(<main><Messages /><Status /><section class="learn-lab">{(lab.view)()}</section></main>)
}

async fn replay(request: &Request, root: &Element) -> Replayed {
    let Request { evidence, seed, .. } = request;
    let mut replayed = Replayed::default();
    let Some(lab) = Lab::find(&evidence.lab) else { return replayed };
    let query =
        seed.map_or(evidence.settings.clone(), |it| student::with_seed(&evidence.settings, it));
    for fit in [Fit::Exact, Fit::SameSteps, Fit::ToEnd] {
        store::scratch::clear();
        guided::set_scene("", lab.key, &query, false);
        store::allow_large_downloads();
        let used = offer_runs(request, fit);
        let app =
            yew::Renderer::<Stage>::with_root_and_props(root.clone(), StageProps { lab }).render();
        replayed = judge(request).await;
        app.destroy();
        TimeoutFuture::new(0).await;
        runs::replay_from(Box::new(|_, _| None));
        if replayed.is_met || used.iter().all(Cell::get) {
            break;
        }
    }
    replayed
}

/// Says of each run whether a job has taken it exactly as it was.
fn offer_runs(request: &Request, fit: Fit) -> Rc<[Cell<bool>]> {
    let (own, others) = (request.evidence.runs.clone(), request.other_runs.clone());
    let used: Rc<[Cell<bool>]> = own.iter().map(|_| Cell::new(false)).collect();
    let noted = used.clone();
    runs::replay_from(Box::new(move |job, order| {
        let mut all = own.iter().chain(&others).enumerate();
        let Some((at, exact)) =
            all.find_map(|(at, run)| Some((at, run.record_for(job, order, Fit::Exact)?)))
        else {
            return own.iter().find_map(|run| run.record_for(job, order, fit));
        };
        noted.get(at).inspect(|used| used.set(true));
        Some(exact)
    }));
    used
}

async fn judge(Request { goal, evidence, seed, .. }: &Request) -> Replayed {
    // A replay ends paused where the student's run was still going.
    let read = |name: &str| match goals::read(name) {
        values if name == "status" && values == ["paused"] => {
            vec!["paused".into(), "running".into()]
        }
        values => values,
    };
    let holds =
        || goal.is_met(read) && seed.is_none_or(|seed| setting("seed") == Some(seed.to_string()));
    let mut is_met = comes_to_hold(&holds, LOOKS_AT_REST).await;
    if !is_met && !evidence.actions.is_empty() {
        for action in evidence.actions.iter().take(actions::MOST_ACTIONS) {
            let Route { page, query, .. } = route::current();
            actions::repeat(action);
            // The settings that the lecturer is shown must be the ones that are marked.
            guided::set_scene("", &page, &query, false);
            comes_to_hold(&holds, 2).await;
        }
        is_met = comes_to_hold(&holds, LOOKS_AT_REST).await;
    }
    let value = |name: &String| match goals::read(name).join(" and ") {
        values if values.is_empty() => format!("no {name}"),
        values => match values.parse::<f64>() {
            Ok(number) if number.fract() != 0.0 => {
                format!("{name} = {}", numbers::significant(number, 4))
            }
            _ => format!("{name} = {values}"),
        },
    };
    let found: Vec<_> = goal.conditions.iter().map(|condition| value(&condition.name)).collect();
    let memory =
        find("[data-testid=status]").and_then(|it| it.get_attribute("data-memory")?.parse().ok());
    Replayed {
        is_met,
        found: found.join(", "),
        error: find("[data-testid=error] > div").and_then(|error| error.text_content()),
        memory: memory.unwrap_or(0.0),
    }
}

/// It looks only at a lab that is at rest, so the answer does not depend on timing.
async fn comes_to_hold(holds: &impl Fn() -> bool, most_looks: u32) -> bool {
    let mut looks = 0;
    while looks < most_looks {
        TimeoutFuture::new(LOOK_MS).await;
        let offer = find(".download [data-testid^=load-]");
        offer.iter().for_each(|button| button.unchecked_ref::<HtmlElement>().click());
        let is_busy =
            offer.is_some() || goals::status().is_none_or(|it| it == "loading" || it == "running");
        looks = if is_busy { 0 } else { looks + 1 };
        if looks > 1 && holds() {
            return true;
        }
    }
    false
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

//! Reads the lab as a student sees it, and notices when a goal is met.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Interval;
use gloo::utils::document;
use lesson::Solved;
use marking::{Action, Evidence, Run};
use runtime::message::encode;
use ui::course::met_challenges;
use ui::job::runs;
use ui::page::{route, setting};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::actions;
use super::lab_pane::quoted;
use super::load::Source;
use super::step_text::StepText;

const CHECK_MS: u32 = 50;

/// The first element of the lab with this test id, for which `more` holds too.
pub fn element(id: &str, more: &str) -> Option<Element> {
    document().query_selector(&format!(".learn-lab [data-testid={}]{more}", quoted(id))).ok()?
}

/// `loading`, `ready`, `running`, `paused`, `done` or `failed`.
pub fn status() -> Option<String> {
    document().query_selector("[data-testid=status]").ok()??.get_attribute("data-state")
}

/// Whether the numbers on the screen may still be those of the settings before.
pub fn is_changing() -> bool {
    status().is_none_or(|state| state == "loading")
}

/// The values that a goal's name has now.
pub fn read(name: &str) -> Vec<String> {
    let shown = || element(name, "[data-value]")?.get_attribute("data-value");
    match name {
        "challenge" => met_challenges().into_iter().map(String::from).collect(),
        "status" => status().into_iter().collect(),
        _ => shown().or_else(|| setting(name)).into_iter().collect(),
    }
}

/// What has happened since the step opened.
#[derive(Default, PartialEq)]
pub struct Activity {
    pub has_acted: Cell<bool>,
    pub was_shown: Cell<bool>,
    actions: Rc<RefCell<Vec<Action>>>,
}

/// A goal that holds when its step opens is left over from the step before. It counts only once it
/// has been unmet, or the student has used the lab.
#[hook]
pub fn use_goals(text: &StepText) -> Rc<Activity> {
    let activity = use_memo((), |()| Activity::default());
    let met = text.done().goals;
    let open: Vec<usize> =
        (0..text.step().goals.len()).filter(|it| !met.contains_key(it)).collect();
    use_effect_with(open, {
        let (text, activity) = (text.clone(), activity.clone());
        move |open| {
            let watching = (!open.is_empty()).then(|| {
                let listeners =
                    ["click", "input", "pointerup", "keyup"].map(|it| listen(it, &activity));
                (listeners, watch(text, open.clone(), activity))
            });
            move || drop(watching)
        }
    });
    activity
}

fn listen(kind: &'static str, activity: &Rc<Activity>) -> EventListener {
    let (activity, early) = (activity.clone(), EventListenerOptions::run_in_capture_phase());
    EventListener::new_with_options(&document(), kind, early, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if target.and_then(|target| target.closest(".learn-lab").ok()?).is_some() {
            activity.has_acted.set(true);
            actions::note(event, &activity.actions);
        }
    })
}

fn watch(text: StepText, open: Vec<usize>, activity: Rc<Activity>) -> Interval {
    let mut was_unmet = vec![false; text.step().goals.len()];
    Interval::new(CHECK_MS, move || {
        let lab = text.open.lesson.setup_at(text.index).map(|setup| &setup.lab);
        if lab.is_none() || is_changing() {
            return;
        }
        for &index in &open {
            if !text.step().goals[index].is_met(read) {
                was_unmet[index] = true;
            } else if was_unmet[index] || activity.has_acted.get() {
                let solved = solved(&text, &activity);
                text.edit(|work| work.goals.extend([(index, solved)]));
            }
        }
    })
}

/// Only a lecturer's own lesson is handed in, so only there is the moment recorded.
fn solved(text: &StepText, activity: &Activity) -> Solved {
    let evidence = match text.open.source {
        Source::Site(_) | Source::File(_) => encode(&Evidence {
            lab: route::current().page,
            settings: route::lab_query(),
            runs: runs::records().iter().map(Run::of).collect(),
            actions: activity.actions.borrow().clone(),
        })
        .into_vec(),
        _ => Vec::new(),
    };
    Solved { query: route::lab_query(), was_shown: activity.was_shown.get(), evidence }
}

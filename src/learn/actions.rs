//! Presses and entries that change what a lab shows but not its settings, such as choosing a unit
//! to look at. A hand-in holds them, since neither its settings nor its runs would bring them back.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use marking::Action;
use ui::page::route;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, NodeList};

use super::goals;
use super::lab_pane::quoted;

pub const MOST_ACTIONS: usize = 40;
/// Runs have records of their own, and a replay must not save or open a file.
const CONTROL: &str = "[data-testid]:is(button, input, select, td, svg *)\
    :not(.transport *, .file-drop *, [data-testid^=save], [data-testid^=copy], [type=file])";

fn controls(id: &str) -> Option<NodeList> {
    document().query_selector_all(&format!(".learn-lab [data-testid={}]{CONTROL}", quoted(id))).ok()
}

/// Call it before the lab hears the event.
pub fn note(event: &Event, actions: &Rc<RefCell<Vec<Action>>>) {
    let Some(action) = action_of(event) else { return };
    let (actions, before) = (actions.clone(), route::lab_query());
    let keep = move || {
        let has_started_run = goals::status().is_some_and(|state| state == "running");
        if route::lab_query() == before && !has_started_run {
            let mut actions = actions.borrow_mut();
            actions.pop_if(|last| last.value.is_some() && last.control == action.control);
            actions.push(action);
            let extra = actions.len().saturating_sub(MOST_ACTIONS);
            actions.drain(..extra);
        }
    };
    Timeout::new(0, keep).forget();
}

fn action_of(event: &Event) -> Option<Action> {
    let element = event.target()?.dyn_into::<Element>().ok()?.closest(CONTROL).ok()??;
    let takes_value = element.matches("select, input:not([type=checkbox], [type=radio])").ok()?;
    let value = match (event.type_().as_str(), takes_value) {
        ("click", false) => None,
        // A `select` has the same `value` property.
        ("input", true) => Some(element.unchecked_ref::<HtmlInputElement>().value()),
        _ => return None,
    };
    let control = element.get_attribute("data-testid")?;
    let all = controls(&control)?;
    let index = (0..all.length()).find(|&at| element.is_same_node(all.get(at).as_ref()))?;
    Some(Action { control, index, value })
}

/// Does it again, if the lab has that control.
pub fn repeat(Action { control, index, value }: &Action) -> Option<()> {
    let element = controls(control)?.get(*index)?;
    let send = |kind| {
        let event = Event::new(kind).ok()?;
        event.init_event_with_bubbles(kind, true);
        element.dispatch_event(&event).ok().map(drop)
    };
    match (value, element.dyn_ref::<web_sys::HtmlElement>()) {
        (Some(value), _) => {
            element.unchecked_ref::<HtmlInputElement>().set_value(value);
            send("input").and(send("change"))
        }
        (None, Some(button)) => {
            button.click();
            Some(())
        }
        // A part of an SVG picture has no `click()`.
        (None, None) => send("click"),
    }
}

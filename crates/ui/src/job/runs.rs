//! Keeps a student's runs when the component that showed them goes.
//!
//! Within a lab, a run is held here with its worker, so a change of tab costs nothing. A record of
//! each run also goes into the browser's history entry. After a reload or Back, the run is computed
//! again from that record. A link makes a new entry with no record, so it opens with no run.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use js_sys::Uint8Array;
use runtime::message::{decode, encode};
use runtime::session::Order;
use runtime::{RunRecord, State};
use wasm_bindgen::{JsCast, JsValue};

use super::driver::Driver;
use crate::page::{history_entry, route, status};

/// Each holds a worker's memory.
const MOST_HELD: usize = 8;
/// Safari refuses more than 100 changes to the history in 30 s, and the address needs most of those.
const SAVE_AFTER_MS: u32 = 2000;
/// A run that stops is saved at once, since Back and a reload leave no time for it. A dragged slider
/// stops it again and again, so only the first few changes of such a burst are.
const SAVES_IN_A_BURST: u32 = 3;
const BURST_ENDS_AFTER_MS: f64 = 1000.0;
/// In bytes. Browsers limit what a history entry holds.
const LARGEST_RECORDS: usize = 2_000_000;
/// A run that has worked this long is worth a question before it is left.
const LONG_RUN_SECONDS: f64 = 10.0;

#[derive(Default)]
struct Runs {
    /// Every run of this lab that the student has started, shown or held.
    started: Vec<Weak<Driver>>,
    /// Those that no component shows, oldest first.
    held: Vec<Rc<Driver>>,
    /// What the history entry had when the student arrived, until a job asks for it.
    earlier: Vec<RunRecord>,
    /// In its place, while a hand-in is replayed.
    handed_in: Option<FindRun>,
}

/// Gives the run to compute for the job with this name and order.
pub type FindRun = Box<dyn Fn(&str, &Order) -> Option<RunRecord>>;

thread_local! {
    static RUNS: RefCell<Runs> = RefCell::default();
    static SAVE_IS_DUE: Cell<bool> = const { Cell::new(false) };
    static SAVE_TIMER: RefCell<Option<Timeout>> = RefCell::default();
    /// How many changes the current burst has had, and when the latest was.
    static BURST: Cell<(u32, f64)> = const { Cell::new((0, 0.0)) };
}

/// Call when the page opens, and after a link, Back or Forward.
pub fn arrive(is_other_lab: bool) {
    let state = history_entry::get("runs").dyn_into::<Uint8Array>().ok();
    let earlier = state.and_then(|bytes| decode(&bytes.to_vec()).ok()).unwrap_or_default();
    if is_other_lab {
        drop(RUNS.take());
    }
    RUNS.with_borrow_mut(|runs| runs.earlier = earlier);
    // A run that goes on, as from Learn to Explore, belongs in the new entry too.
    if !started().is_empty() {
        save_later();
    }
}

pub(super) fn note_change(driver: &Rc<Driver>) {
    let is_noted = RUNS.with_borrow(|runs| position(runs, driver).is_some());
    if !is_noted && driver.session().has_run() {
        RUNS.with_borrow_mut(|runs| runs.started.push(Rc::downgrade(driver)));
    } else if !is_noted {
        return;
    }
    save_later();
    let (state, now) = (driver.session().view().state, js_sys::Date::now());
    let (changes, latest) = BURST.get();
    let changes = if now - latest < BURST_ENDS_AFTER_MS { changes } else { 0 };
    match state {
        State::Loading => {}
        State::Running => BURST.set((0, now)),
        _ => {
            BURST.set((changes + 1, now));
            if changes < SAVES_IN_A_BURST {
                save();
            }
        }
    }
}

fn save_later() {
    if !SAVE_IS_DUE.replace(true) {
        SAVE_TIMER.set(Some(Timeout::new(SAVE_AFTER_MS, save)));
    }
}

fn position(runs: &Runs, driver: &Rc<Driver>) -> Option<usize> {
    runs.started.iter().position(|run| run.as_ptr() == Rc::as_ptr(driver))
}

/// Holds the job of a component that is going, if it has a run of this lab.
pub(super) fn hold(driver: &Rc<Driver>) {
    if driver.session().has_run() && RUNS.with_borrow(|runs| position(runs, driver).is_some()) {
        driver.set_onchange(None);
        RUNS.with_borrow_mut(|runs| {
            runs.held.push(driver.clone());
            runs.held.drain(..runs.held.len().saturating_sub(MOST_HELD));
        });
    }
}

fn is_for(driver: &Driver, name: &str, order: &Order) -> bool {
    driver.session().info.name == name && driver.session().order() == order
}

pub(super) fn take_held(name: &str, order: &Order) -> Option<Rc<Driver>> {
    RUNS.with_borrow_mut(|runs| {
        let place = runs.held.iter().position(|driver| is_for(driver, name, order))?;
        Some(runs.held.remove(place))
    })
}

pub(super) fn take_earlier(name: &str, order: &Order) -> Option<RunRecord> {
    RUNS.with_borrow_mut(|runs| {
        if let Some(find) = &runs.handed_in {
            return find(name, order);
        }
        let fits = |record: &RunRecord| record.name == name && record.wanted == *order.task;
        Some(runs.earlier.remove(runs.earlier.iter().position(fits)?))
    })
}

fn started() -> Vec<Rc<Driver>> {
    RUNS.with_borrow_mut(|runs| {
        runs.started.retain(|run| run.strong_count() > 0);
        runs.started.iter().filter_map(Weak::upgrade).collect()
    })
}

/// Each run that the student has started in the lab on screen.
pub fn records() -> Vec<RunRecord> {
    started().iter().filter_map(|run| run.session().record()).collect()
}

/// Ends every run. The jobs that open from now on compute what `find` gives them.
pub fn replay_from(find: FindRun) {
    drop(RUNS.replace(Runs { handed_in: Some(find), ..Runs::default() }));
}

/// What a history entry should hold now.
pub fn for_history() -> (&'static str, JsValue) {
    let mut records = records();
    records.extend(RUNS.with_borrow(|runs| runs.earlier.clone()));
    let bytes = encode(&records);
    let bytes = if bytes.len() <= LARGEST_RECORDS { bytes.as_slice() } else { &[] };
    ("runs", Uint8Array::from(bytes).into())
}

/// Brings the current history entry up to date. Call before leaving it.
pub fn save() {
    if !route::is_leaving() && SAVE_IS_DUE.replace(false) && !crate::store::scratch::is_on() {
        let _ = history().replace_state(&history_entry::with(&[for_history()]), "");
    }
}

/// Saves before a link is followed or the tab is left, and asks before a long run is lost.
pub fn guard() -> [EventListener; 2] {
    let early = EventListenerOptions::run_in_capture_phase();
    let cancellable = EventListenerOptions::enable_prevent_default();
    [
        EventListener::new_with_options(&window(), "click", early, |_| save()),
        EventListener::new_with_options(&window(), "beforeunload", cancellable, |event| {
            save();
            if has_long_run() {
                event.prevent_default();
            }
        }),
    ]
}

/// Asks the student first, if that would stop a long run.
pub fn may_leave_lab() -> bool {
    let question = "A run is still working. If you leave this page, it stops. Leave?";
    !has_long_run() || window().confirm_with_message(question).unwrap_or(true)
}

/// Asks the status, which also knows the jobs that start by themselves, and a lecturer's marking.
fn has_long_run() -> bool {
    status::entries().iter().any(|entry| {
        matches!(entry.state, State::Running | State::Loading) && entry.seconds >= LONG_RUN_SECONDS
    })
}

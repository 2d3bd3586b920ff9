//! The address, `#/<lab>?<query>`, as state.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use runtime::link::{self, Keys, Settings};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{guided, history_entry, status};
use crate::job::runs;
use crate::watched::{Watched, use_watch};

/// Safari refuses more than 100 changes of address in 30 s.
const REWRITE_MS: u32 = 400;
/// A drag or a burst of typing with no longer pause than this is one entry in the history.
const GESTURE_MS: f64 = 1000.0;
/// In pixels. A lecturer's link, opened on a phone, has no room for large type.
const NARROWEST_PROJECTOR: f64 = 832.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub page: String,
    pub query: String,
    /// Counts arrivals by a link, or by back and forward. A lab's own controls leave it alone.
    pub visit: u32,
}

/// The keys that every page takes, for lecturers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Framing {
    /// Large type, for a projector.
    pub present: bool,
    /// The lab alone, for an iframe.
    pub embed: bool,
    /// The names of controls to leave out.
    pub hide: Vec<String>,
    /// How to read a file that the student chooses, as `formats::preview::parse_choices` takes it.
    pub read: String,
}

impl Framing {
    /// How much larger a canvas draws everything. `theme.css` does the same for type.
    pub fn magnification(&self) -> f32 {
        let width = || window().inner_width().ok().and_then(|width| width.as_f64());
        match guided::current() {
            _ if !self.present || width() < Some(NARROWEST_PROJECTOR) => 1.0,
            Some(_) => 2.0,
            None => 1.35,
        }
    }
}

impl Settings for Framing {
    fn keys(&mut self, keys: &mut Keys) {
        keys.switch("present", &mut self.present);
        keys.switch("embed", &mut self.embed);
        let names = |text: &str| {
            Ok(text.split_terminator(',').map(|name| name.trim().to_owned()).collect())
        };
        keys.custom("hide", &mut self.hide, names, |names| names.join(","));
        let choices = |text: &str| match formats::preview::parse_choices(text) {
            Ok(_) => Ok(text.to_owned()),
            Err(_) => Err("columns and their roles, such as “Survived:label,Name:ignored”".into()),
        };
        keys.custom("read", &mut self.read, choices, String::clone);
    }
}

thread_local! {
    static ROUTE: Watched<Route> = Watched::new(from_address(0));
    static FRAMING: Watched<Framing> = Watched::new(link::read(&current().query).0);
    static LATE_REWRITE: RefCell<Option<Timeout>> = RefCell::default();
    static GESTURE_AT: Cell<f64> = const { Cell::new(f64::MIN) };
    static IS_GIVEN: Cell<bool> = Cell::new(was_given());
    /// The address that the page last followed or wrote.
    static KNOWN_HASH: RefCell<Option<String>> = RefCell::default();
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The browser changes the address first, and tells the page a moment later. In that moment the
/// history's entry belongs to the next page, and writing to it would undo the link.
pub(crate) fn is_leaving() -> bool {
    KNOWN_HASH.with_borrow(|known| known.as_ref().is_some_and(|known| *known != hash()))
}

pub(super) fn from_address(visit: u32) -> Route {
    let hash = hash();
    let address = hash.trim_start_matches(['#', '/']);
    let (page, query) = address.split_once('?').unwrap_or((address, ""));
    Route { page: page.trim_end_matches('/').to_owned(), query: query.to_owned(), visit }
}

/// Follows the address bar for as long as the result is kept.
pub fn follow() -> EventListener {
    KNOWN_HASH.set(Some(hash()));
    runs::arrive(true);
    // These read the address when they are first used, which must be before it changes.
    let _ = (current(), guided::current(), is_given());
    EventListener::new(&window(), "hashchange", |_| arrive())
}

fn arrive() {
    KNOWN_HASH.set(Some(hash()));
    let mut arrived = from_address(current().visit + 1);
    // A link that is opened during a lecture leaves the projector as it is. Back still undoes Present.
    let is_new_entry = history().state().is_ok_and(|state| state.is_null());
    let names_present = arrived.query.split('&').any(|pair| pair.starts_with("present="));
    let goes_on_presenting = framing().present && is_new_entry && !names_present;
    if goes_on_presenting {
        arrived.query = joined(&arrived.query, "present=on");
    }
    let is_other_lab = !guided::keeps_lab(&arrived.page);
    if is_other_lab && !runs::may_leave_lab() {
        return write_address(true);
    }
    runs::arrive(is_other_lab);
    LATE_REWRITE.take();
    GESTURE_AT.set(f64::MIN);
    status::flash(None);
    set_framing(link::read(&arrived.query).0);
    let is_lesson = guided::arrive(&arrived);
    IS_GIVEN.set(was_given());
    if !is_lesson {
        ROUTE.with(|route| route.change(|route| *route = arrived));
        if goes_on_presenting {
            write_address(false);
        }
    }
}

/// Whether a lesson chose the lab's settings, and the student has changed none of them.
pub fn is_given() -> bool {
    IS_GIVEN.get()
}

/// Each entry in the history holds it, so that it survives Back and a reload.
fn was_given() -> bool {
    history_entry::get("given").is_truthy()
}

/// The pairs of a query, apart from the tab.
pub fn without_tab(query: &str) -> Vec<&str> {
    query.split('&').filter(|pair| !pair.is_empty() && !pair.starts_with("tab=")).collect()
}

pub fn current() -> Route {
    ROUTE.with(|route| route.get().clone())
}

#[hook]
pub fn use_route() -> Route {
    use_watch(&ROUTE);
    current()
}

pub fn framing() -> Framing {
    FRAMING.with(|framing| framing.get().clone())
}

#[hook]
pub fn use_framing() -> Framing {
    use_watch(&FRAMING);
    framing()
}

fn set_framing(wanted: Framing) {
    if wanted != framing() {
        FRAMING.with(|framing| framing.change(|framing| *framing = wanted));
    }
}

/// Takes the `hide` and `read` of a step's link, if it has any.
pub fn frame_lab(query: &str) {
    let Framing { hide, read, .. } = link::read(query).0;
    if !hide.is_empty() || !read.is_empty() {
        set_framing(Framing { hide, read, ..framing() });
    }
}

pub fn reframe(wanted: Framing) {
    set_framing(wanted);
    amend(&lab_query(), false, is_given());
}

/// The query without the keys of [`Framing`].
pub fn lab_query() -> String {
    without_framing(&current().query)
}

fn without_framing(query: &str) -> String {
    let is_framing =
        |pair: &str| matches!(pair.split('=').next(), Some("present" | "embed" | "hide" | "read"));
    query.split('&').filter(|pair| !is_framing(pair)).collect::<Vec<_>>().join("&")
}

/// A link to a page. It keeps the framing; hidden controls stay hidden only within their lab.
pub fn href(page: &str, query: &str) -> String {
    let Framing { present, embed, .. } = framing();
    let elsewhere = Framing { present, embed, ..Framing::default() };
    let kept = if page == current().page { framing() } else { elsewhere };
    address(page, &joined(query, &link::write(&kept)))
}

pub fn address(page: &str, query: &str) -> String {
    format!("#/{page}{}{query}", if query.is_empty() { "" } else { "?" })
}

fn joined(first: &str, second: &str) -> String {
    format!("{first}{}{second}", if first.is_empty() || second.is_empty() { "" } else { "&" })
}

/// The whole address of what is on screen, even if the address bar has not caught up.
pub fn full_link() -> String {
    on_this_site(&shown_address())
}

fn shown_address() -> String {
    let Route { page, query, .. } = current();
    guided::current().map_or_else(|| address(&page, &query), |lesson| lesson.href())
}

pub fn absolute(page: &str, query: &str) -> String {
    on_this_site(&address(page, query))
}

fn on_this_site(address: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{address}", here.split('#').next().unwrap_or_default())
}

/// Follows a link, as a click on it would. A lab that opens itself in Learn stays in Learn.
pub fn open(page: &str, query: &str) {
    if guided::current().is_some() && page == current().page && !guided::is_lesson(page) {
        return open_as(page, query, is_given());
    }
    runs::save();
    let _ = window().location().set_hash(&href(page, query));
}

/// Sets a lab up for a lesson's button: beside the step in Learn, or else as a page.
pub fn open_as(page: &str, query: &str, is_given: bool) {
    if guided::current().is_some() {
        guided::keep_settings(page, query);
        set_lab(page, query, is_given);
    } else {
        go(&href(page, query), is_given);
    }
}

pub(super) fn go(address: &str, is_given: bool) {
    if LATE_REWRITE.take().is_some() {
        write_address(false);
    }
    runs::save();
    let state = history_entry::with(&[("runs", JsValue::UNDEFINED), ("given", is_given.into())]);
    let _ = history().push_state_with_url(&state, "", Some(address));
    arrive();
}

/// Changes the lab beside a step. With the same settings as before, its run goes on.
pub(super) fn set_lab(page: &str, query: &str, is_given: bool) {
    IS_GIVEN.set(is_given);
    let query = &without_framing(query);
    if current().page != page {
        runs::arrive(true);
    }
    if current().page != page || lab_query() != *query {
        let query = joined(query, &link::write(&framing()));
        let next = Route { page: page.into(), query, visit: current().visit + 1 };
        ROUTE.with(|route| route.change(|route| *route = next));
    }
    write_address(false);
}

/// Changes the lab's query. The steps of a `gesture` share one entry in the history.
pub(super) fn amend(query: &str, gesture: bool, is_given: bool) {
    let now = js_sys::Date::now();
    let continues = gesture && now - GESTURE_AT.get() < GESTURE_MS;
    GESTURE_AT.set(if gesture { now } else { f64::MIN });
    if !continues {
        runs::save();
    }
    if !continues && LATE_REWRITE.take().is_some() {
        write_address(false);
    }
    IS_GIVEN.set(is_given);
    if query != lab_query() {
        guided::keep_settings(&current().page, query);
    }
    let query = joined(query, &link::write(&framing()));
    ROUTE.with(|route| route.change(|route| route.query = query));
    if !continues {
        // In Learn, Back goes to the step before.
        write_address(guided::current().is_none());
    } else if LATE_REWRITE.with_borrow(Option::is_none) {
        LATE_REWRITE.set(Some(Timeout::new(REWRITE_MS, || {
            let _timer = LATE_REWRITE.take();
            write_address(false);
        })));
    }
}

/// Changes the lab's query in the current entry of the history.
pub(super) fn replace(query: &str) {
    guided::keep_settings(&current().page, query);
    let query = joined(query, &link::write(&framing()));
    ROUTE.with(|route| route.change(|route| route.query = query));
    write_address(false);
}

fn write_address(new_entry: bool) {
    // A frame's entries would join the history of the page around it.
    if crate::store::scratch::is_on() || is_leaving() {
        return;
    }
    let write = if new_entry {
        web_sys::History::push_state_with_url
    } else {
        web_sys::History::replace_state_with_url
    };
    let state = history_entry::with(&[runs::for_history(), ("given", is_given().into())]);
    // If the browser refuses, the lab still has its settings, and the next change tries again.
    let _ = write(&history(), &state, "", Some(&shown_address()));
    KNOWN_HASH.with_borrow_mut(|known| known.iter_mut().for_each(|known| *known = hash()));
}

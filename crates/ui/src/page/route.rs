//! The address, `#/<lab>?<query>`, as state.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use runtime::link::{self, Keys, Settings};
use yew::prelude::*;

use super::{history_entry, status};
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
}

impl Framing {
    /// How much larger a canvas draws everything. `theme.css` does the same for type.
    pub fn magnification(&self) -> f32 {
        let width = || window().inner_width().ok().and_then(|width| width.as_f64());
        if self.present && width() >= Some(NARROWEST_PROJECTOR) { 1.35 } else { 1.0 }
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
    }
}

thread_local! {
    static ROUTE: Watched<Route> = Watched::new(from_address(0));
    static FRAMING: Watched<Framing> = Watched::new(link::read(&current().query).0);
    static LATE_REWRITE: RefCell<Option<Timeout>> = RefCell::default();
    static GESTURE_AT: Cell<f64> = const { Cell::new(f64::MIN) };
}

fn from_address(visit: u32) -> Route {
    let hash = window().location().hash().unwrap_or_default();
    let address = hash.trim_start_matches(['#', '/']);
    let (page, query) = address.split_once('?').unwrap_or((address, ""));
    Route { page: page.trim_end_matches('/').to_owned(), query: query.to_owned(), visit }
}

/// Follows the address bar for as long as the result is kept.
pub fn follow() -> EventListener {
    runs::arrive(true);
    EventListener::new(&window(), "hashchange", |_| arrive())
}

fn arrive() {
    let arrived = from_address(current().visit + 1);
    let is_other_lab = arrived.page != current().page;
    if is_other_lab && !runs::may_leave_lab() {
        return write_address(true);
    }
    runs::arrive(is_other_lab);
    LATE_REWRITE.take();
    GESTURE_AT.set(f64::MIN);
    status::flash(None);
    set_framing(link::read(&arrived.query).0);
    ROUTE.with(|route| route.change(|route| *route = arrived));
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

pub fn reframe(wanted: Framing) {
    set_framing(wanted);
    amend(&lab_query(), false);
}

/// The query without the keys of [`Framing`].
pub fn lab_query() -> String {
    let is_framing =
        |pair: &str| matches!(pair.split('=').next(), Some("present" | "embed" | "hide"));
    current().query.split('&').filter(|pair| !is_framing(pair)).collect::<Vec<_>>().join("&")
}

/// A link to a page. It keeps the framing; hidden controls stay hidden only within their lab.
pub fn href(page: &str, query: &str) -> String {
    let hide = if page == current().page { framing().hide } else { Vec::new() };
    address(page, &joined(query, &link::write(&Framing { hide, ..framing() })))
}

pub fn address(page: &str, query: &str) -> String {
    format!("#/{page}{}{query}", if query.is_empty() { "" } else { "?" })
}

fn joined(first: &str, second: &str) -> String {
    format!("{first}{}{second}", if first.is_empty() || second.is_empty() { "" } else { "&" })
}

/// The whole address of what is on screen, even if the address bar has not caught up.
pub fn full_link() -> String {
    let Route { page, query, .. } = current();
    absolute(&page, &query)
}

pub fn absolute(page: &str, query: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{}", here.split('#').next().unwrap_or_default(), address(page, query))
}

/// Follows a link, as a click on it would.
pub fn open(page: &str, query: &str) {
    runs::save();
    let _ = window().location().set_hash(&href(page, query));
}

/// Changes the lab's query. The steps of a `gesture` share one entry in the history.
pub(super) fn amend(query: &str, gesture: bool) {
    let now = js_sys::Date::now();
    let continues = gesture && now - GESTURE_AT.get() < GESTURE_MS;
    GESTURE_AT.set(if gesture { now } else { f64::MIN });
    if !continues {
        runs::save();
    }
    if !continues && LATE_REWRITE.take().is_some() {
        write_address(false);
    }
    let query = joined(query, &link::write(&framing()));
    ROUTE.with(|route| route.change(|route| route.query = query));
    if !continues {
        write_address(true);
    } else if LATE_REWRITE.with_borrow(Option::is_none) {
        LATE_REWRITE.set(Some(Timeout::new(REWRITE_MS, || {
            let _timer = LATE_REWRITE.take();
            write_address(false);
        })));
    }
}

/// Changes the lab's query in the current entry of the history.
pub(super) fn replace(query: &str) {
    let query = joined(query, &link::write(&framing()));
    ROUTE.with(|route| route.change(|route| route.query = query));
    write_address(false);
}

fn write_address(new_entry: bool) {
    let Route { page, query, .. } = current();
    let write = if new_entry {
        web_sys::History::push_state_with_url
    } else {
        web_sys::History::replace_state_with_url
    };
    let state = history_entry::with(&[runs::for_history()]);
    // If the browser refuses, the lab still has its settings, and the next change tries again.
    let _ = write(&history(), &state, "", Some(&address(&page, &query)));
}

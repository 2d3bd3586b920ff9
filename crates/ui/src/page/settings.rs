//! A lab's settings live in the address. This hook reads them, and its handle writes them.

use std::cell::Cell;
use std::ops::Deref;
use std::rc::Rc;

use runtime::link::{self, Settings};
use yew::prelude::*;

use super::{route, status, use_notice};
use crate::store::own;

/// The current settings, and the ways to change them. Cheap to clone, and fit for a prop.
#[derive(Clone, PartialEq)]
pub struct Linked<S>(Rc<S>);

impl<S> Deref for Linked<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.0
    }
}

impl<S: Settings> Linked<S> {
    /// A change that breaks a limit of [`Settings::keys`] is refused, with a notice that names it.
    pub fn set(&self, edit: impl FnOnce(&mut S)) {
        apply(Box::new(edit), false);
    }

    /// For a change that the lab makes by itself, as when a run ends. It adds no entry to the history.
    pub fn replace(&self, edit: impl FnOnce(&mut S)) {
        route::replace(&edited_query(edit));
    }

    /// For a button that shows a solution. As with a lesson's buttons, the result earns no tick.
    pub fn give(&self, edit: impl FnOnce(&mut S)) {
        route::amend(&edited_query(edit), false, true);
    }

    /// For a menu, a switch or a button: each change is an entry in the history.
    pub fn setter<T>(&self, edit: impl Fn(&mut S, T) + 'static) -> Callback<T> {
        Callback::from(move |value| apply(Box::new(|settings| edit(settings, value)), false))
    }

    /// For a slider, a drag or typing: a run of changes is one entry in the history.
    pub fn slider<T>(&self, edit: impl Fn(&mut S, T) + 'static) -> Callback<T> {
        Callback::from(move |value| apply(Box::new(|settings| edit(settings, value)), true))
    }
}

/// The box makes this one function for each lab, and not one for each of its controls.
fn apply<S: Settings>(edit: Box<dyn FnOnce(&mut S) + '_>, gesture: bool) {
    let (before, query) = (route::lab_query(), edited_query(edit));
    let refusal = link::read::<S>(&query).1.first().map(ToString::to_string);
    if refusal.is_none() && query != before {
        let unedited = edited_query(|_: &mut S| ());
        let changes_only_tab = route::without_tab(&query) == route::without_tab(&unedited);
        route::amend(&query, gesture, route::is_given() && changes_only_tab);
        if query.contains("my-") {
            own::note_use(&route::current().page, &query);
        }
    }
    status::flash(refusal);
}

/// The current query after an edit, which is not applied.
pub fn edited_query<S: Settings>(edit: impl FnOnce(&mut S)) -> String {
    let mut settings: S = link::read(&route::lab_query()).0;
    edit(&mut settings);
    link::write(&settings)
}

/// Gives each key of a lab with its value under a query.
type Values = fn(&str) -> Vec<(&'static str, String)>;

thread_local!(static VALUES: Cell<Values> = const { Cell::new(|_| Vec::new()) });

/// The value of a key of the lab on screen. A default counts too, though no link writes it.
pub fn setting(key: &str) -> Option<String> {
    let values = VALUES.get()(&route::lab_query());
    values.into_iter().find(|(name, _)| *name == key).map(|(_, value)| value)
}

/// Call it once, in the lab's top component, and pass the handle down.
#[hook]
pub fn use_settings<S: Settings>() -> Linked<S> {
    let route = route::use_route();
    VALUES.set(link::values_of::<S>);
    let read = use_memo(route.query, |query| {
        let (settings, bad) = link::read::<S>(query);
        (
            Rc::new(settings),
            bad.iter().map(|bad| format!("{bad} The default is used.")).collect::<Vec<_>>(),
        )
    });
    use_notice((!read.1.is_empty()).then(|| read.1.join(" ")));
    Linked(read.0.clone())
}

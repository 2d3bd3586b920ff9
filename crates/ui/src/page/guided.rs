//! The address while a lesson is open: `#/learn/xor?step=add-a-layer`.
//!
//! The lab still sees a [`route::Route`] of its own, so it works the same in Learn and in Explore.
//! The step sets that route. Once the student changes it, the key `lab` holds it.

use std::cell::{Cell, RefCell};

use runtime::link::{self, Keys, Settings, VALUE_LIMIT};
use yew::prelude::*;

use super::route::{self, Route};
use crate::watched::{Watched, use_watch};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LessonKeys {
    /// The path of a lecturer's own lesson.
    pub src: String,
    /// An id, or a number from 1.
    pub step: String,
    /// Such as `xor?layers=2`. It is empty while the lab has the step's own settings.
    pub lab: String,
}

impl Settings for LessonKeys {
    fn keys(&mut self, keys: &mut Keys) {
        keys.text("src", &mut self.src, VALUE_LIMIT);
        keys.text("step", &mut self.step, VALUE_LIMIT);
        keys.text("lab", &mut self.lab, VALUE_LIMIT);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonRoute {
    /// `learn/<lab>`, or `learn`.
    pub page: String,
    pub keys: LessonKeys,
    /// Counts arrivals, as in [`Route`].
    pub visit: u32,
}

/// The step that the student left last.
#[derive(Clone)]
struct WayBack {
    lab: String,
    lesson: LessonRoute,
    is_given: bool,
}

thread_local! {
    static LESSON: Watched<Option<LessonRoute>> = Watched::new(read(&route::from_address(0)));
    static VISITS: Cell<u32> = const { Cell::new(0) };
    static WAY_BACK: RefCell<Option<WayBack>> = RefCell::default();
}

pub(super) fn is_lesson(page: &str) -> bool {
    page.split('/').next() == Some("learn")
}

/// Whether the page shows the lab that is on screen now. Within a lesson, the step decides later.
pub(super) fn keeps_lab(page: &str) -> bool {
    page.trim_start_matches("learn/") == route::current().page
        || current().is_some_and(|lesson| lesson.page == page)
}

fn read(Route { page, query, visit }: &Route) -> Option<LessonRoute> {
    is_lesson(page).then(|| LessonRoute {
        page: page.clone(),
        keys: link::read(query).0,
        visit: *visit,
    })
}

/// `None` outside Learn.
pub fn current() -> Option<LessonRoute> {
    LESSON.with(|lesson| lesson.get().clone())
}

#[hook]
pub fn use_lesson() -> Option<LessonRoute> {
    use_watch(&LESSON);
    current()
}

/// Says whether the new address is a lesson's.
pub(super) fn arrive(address: &Route) -> bool {
    if let Some(lesson) = current() {
        WAY_BACK.set(Some(WayBack {
            lab: route::current().page,
            lesson,
            is_given: route::is_given(),
        }));
    }
    VISITS.set(VISITS.get() + 1);
    let arrived = read(&Route { visit: VISITS.get(), ..address.clone() });
    LESSON.with(|lesson| lesson.change(|lesson| *lesson = arrived));
    is_lesson(&address.page)
}

fn edit(edit: impl FnOnce(&mut LessonKeys)) {
    if current().is_some() {
        LESSON.with(|lesson| lesson.change(|lesson| lesson.as_mut().map(|it| edit(&mut it.keys))));
    }
}

/// The lab no longer has the step's own settings.
pub(super) fn keep_settings(page: &str, query: &str) {
    edit(|keys| keys.lab = format!("{page}?{query}"));
}

impl LessonRoute {
    pub(super) fn href(&self) -> String {
        route::href(&self.page, &link::write(&self.keys))
    }
}

/// Goes to another step of this lesson.
pub fn open(keys: LessonKeys) {
    if let Some(lesson) = current() {
        route::go(&LessonRoute { keys, ..lesson }.href(), route::is_given());
    }
}

/// The player's answer to an arrival: the step that it found, and the lab to show beside it.
pub fn set_scene(step: &str, page: &str, query: &str, is_given: bool) {
    edit(|keys| keys.step = step.into());
    route::set_lab(page, query, is_given);
}

/// Opens the whole lab, with its current settings.
pub fn explore() {
    route::go(&route::href(&route::current().page, &route::lab_query()), route::is_given());
}

/// The link to the step that was left for this lab, and a way to follow it that keeps `is_given`.
pub fn way_back(lab: &str) -> Option<(String, Callback<MouseEvent>)> {
    let back = WAY_BACK.with_borrow(Clone::clone).filter(|back| back.lab == lab)?;
    let href = back.lesson.href();
    let follow = Callback::from(move |event: MouseEvent| {
        event.prevent_default();
        route::go(&back.lesson.href(), back.is_given);
    });
    Some((href, follow))
}

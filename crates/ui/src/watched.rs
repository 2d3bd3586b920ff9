//! A value that lives outside the components, and redraws those that show it.

use std::cell::{Cell, Ref, RefCell};
use std::thread::LocalKey;

use yew::prelude::*;

#[derive(Default)]
pub struct Watched<T> {
    value: RefCell<T>,
    watchers: RefCell<Vec<(usize, UseForceUpdateHandle)>>,
}

impl<T> Watched<T> {
    pub fn new(value: T) -> Self {
        Self { value: RefCell::new(value), watchers: RefCell::default() }
    }

    pub fn get(&self) -> Ref<'_, T> {
        self.value.borrow()
    }

    /// For a change that no component shows.
    pub fn change_quietly<R>(&self, edit: impl FnOnce(&mut T) -> R) -> R {
        edit(&mut self.value.borrow_mut())
    }

    pub fn change<R>(&self, edit: impl FnOnce(&mut T) -> R) -> R {
        let result = edit(&mut self.value.borrow_mut());
        let watchers = self.watchers.borrow().clone();
        watchers.iter().for_each(|(_, redraw)| redraw.force_update());
        result
    }
}

/// A number that no earlier call has returned.
pub fn fresh_id() -> usize {
    thread_local!(static NEXT: Cell<usize> = const { Cell::new(0) });
    NEXT.replace(NEXT.get() + 1)
}

struct Subscription<T: 'static>(&'static LocalKey<Watched<T>>, usize);

impl<T> Drop for Subscription<T> {
    fn drop(&mut self) {
        self.0.with(|watched| watched.watchers.borrow_mut().retain(|&(id, _)| id != self.1));
    }
}

/// Redraws the component whenever the value changes.
#[hook]
pub fn use_watch<T: 'static>(source: &'static LocalKey<Watched<T>>) {
    let redraw = use_force_update();
    use_memo((), move |()| {
        let id = fresh_id();
        source.with(|watched| watched.watchers.borrow_mut().push((id, redraw)));
        Subscription(source, id)
    });
}

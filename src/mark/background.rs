//! Work that a component starts, and that ends with the component.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::future::{AbortHandle, abortable};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(Clone, Default)]
pub struct Background(Rc<RefCell<Option<AbortHandle>>>);

impl Background {
    /// Takes the place of any work that is under way.
    pub fn start(&self, work: impl Future<Output = ()> + 'static) {
        self.stop();
        let (work, handle) = abortable(work);
        self.0.replace(Some(handle));
        spawn_local(async move { _ = work.await });
    }

    pub fn stop(&self) {
        self.0.take().inspect(AbortHandle::abort);
    }
}

#[hook]
pub fn use_background() -> Background {
    let background = (*use_memo((), |()| Background::default())).clone();
    use_effect_with((), {
        let background = background.clone();
        move |()| move || background.stop()
    });
    background
}

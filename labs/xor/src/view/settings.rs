//! The handle through which every control changes the settings.

use std::ops::Deref;

use ui::page::Linked;
use yew::prelude::*;

use super::changes;
use crate::XorSettings;

/// Like [`Linked`], but a change that starts a new run also drops the old run's edited weights.
#[derive(Clone, PartialEq)]
pub struct Settings {
    pub linked: Linked<XorSettings>,
    /// A finished run starts again even for a new learning rate.
    pub is_finished: bool,
}

impl Deref for Settings {
    type Target = XorSettings;

    fn deref(&self) -> &XorSettings {
        &self.linked
    }
}

impl Settings {
    pub fn setter<T: 'static>(
        &self,
        change: impl Fn(&mut XorSettings, T) + 'static,
    ) -> Callback<T> {
        self.linked.setter(self.dropping_stale_edits(change))
    }

    pub fn slider<T: 'static>(
        &self,
        change: impl Fn(&mut XorSettings, T) + 'static,
    ) -> Callback<T> {
        self.linked.slider(self.dropping_stale_edits(change))
    }

    fn dropping_stale_edits<T, F: Fn(&mut XorSettings, T)>(
        &self,
        change: F,
    ) -> impl Fn(&mut XorSettings, T) + use<T, F> {
        let is_finished = self.is_finished;
        move |settings, value| {
            let before = settings.task.clone();
            change(settings, value);
            changes::drop_stale_edits(&before, &mut settings.task, is_finished);
        }
    }
}

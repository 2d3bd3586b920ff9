//! Whatever has a state, an error or a notice reports it here. The page shows them merged, once.

use runtime::{Count, Progress, State};
use yew::prelude::*;

use crate::watched::{Watched, fresh_id, use_watch};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StatusEntry {
    pub state: State,
    pub progress: Progress,
    pub count: Count,
    pub error: Option<String>,
    pub notice: Option<String>,
    /// Offered beside the error or the notice.
    pub retry: Option<Callback<()>>,
    /// The label of that button, if it is not "Retry".
    pub action: Option<&'static str>,
    /// Offered while loading.
    pub cancel: Option<Callback<()>>,
    /// How long the job has worked.
    pub seconds: f64,
    /// Its worker's memory, in bytes.
    pub memory: f64,
}

impl StatusEntry {
    /// Such as "Epoch 2 of 1,000".
    pub fn label(&self) -> String {
        let label = &self.progress.label;
        match self.count.map(|count| count.map(crate::numbers::whole)) {
            Some([at, total]) => format!("{label} {at} of {total}"),
            None => label.clone(),
        }
    }
}

thread_local! {
    /// In the order of their slots.
    static ENTRIES: Watched<Vec<(usize, StatusEntry)>> = Watched::default();
    static FLASH: StatusSlot = StatusSlot::default();
}

/// A place for one entry. Dropping it removes the entry.
#[derive(Debug)]
pub struct StatusSlot(usize);

impl Default for StatusSlot {
    fn default() -> Self {
        Self(fresh_id())
    }
}

impl StatusSlot {
    /// What it has posted.
    pub fn entry(&self) -> StatusEntry {
        let posted =
            |(slot, entry): &(usize, StatusEntry)| (*slot == self.0).then(|| entry.clone());
        ENTRIES.with(|entries| entries.get().iter().find_map(posted).unwrap_or_default())
    }

    pub fn post(&self, entry: StatusEntry) {
        ENTRIES.with(|entries| {
            let place = entries.get().binary_search_by_key(&self.0, |&(slot, _)| slot);
            match place {
                Ok(at) if entries.get()[at].1 != entry => entries.change(|all| all[at].1 = entry),
                Err(at) if entry != StatusEntry::default() => {
                    entries.change(|all| all.insert(at, (self.0, entry)))
                }
                _ => {}
            }
        });
    }
}

impl Drop for StatusSlot {
    fn drop(&mut self) {
        ENTRIES
            .with(|entries| entries.change(|entries| entries.retain(|&(slot, _)| slot != self.0)));
    }
}

/// A notice about something that just happened. The next change of settings clears it.
pub fn flash(notice: Option<String>) {
    FLASH.with(|slot| slot.post(StatusEntry { notice, ..StatusEntry::default() }));
}

/// Keeps an entry for as long as the component is there.
#[hook]
pub fn use_status(entry: StatusEntry) {
    use_memo((), |()| StatusSlot::default()).post(entry);
}

#[hook]
pub fn use_notice(notice: Option<String>) {
    use_status(StatusEntry { notice, ..StatusEntry::default() });
}

/// An error that leaves the lab working, such as a file that could not be read.
#[hook]
pub fn use_error(error: Option<String>) {
    use_status(StatusEntry { error, ..StatusEntry::default() });
}

#[hook]
pub fn use_entries() -> Vec<StatusEntry> {
    use_watch(&ENTRIES);
    entries()
}

pub(crate) fn entries() -> Vec<StatusEntry> {
    ENTRIES.with(|entries| entries.get().iter().map(|(_, entry)| entry.clone()).collect())
}

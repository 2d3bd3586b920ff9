//! A database's records, held in memory so that a component can read them at once.
//!
//! A change holds for this tab from the moment it is made, and is written behind it. If the browser
//! refuses the write, the change stays in memory and is tried again.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::thread::LocalKey;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::BroadcastChannel;

use super::database::{Database, Record, Refusal, Write};
use super::scratch;
use crate::watched::Watched;

/// Room may be made outside the page, and nothing tells us when.
const RETRY_MS: u32 = 5000;

#[derive(Default)]
pub struct Contents {
    /// Goes up with every change, made here or in another tab.
    changes: u32,
    is_loaded: bool,
    stored: BTreeMap<String, Record>,
    unsaved: BTreeMap<String, Unsaved>,
    retry: Option<Timeout>,
    links: OnceCell<Rc<Links>>,
}

struct Unsaved {
    write: Write,
    /// Whether the next transaction should take it.
    is_due: bool,
    refusal: Option<Refusal>,
}

struct Links {
    database: Database,
    /// Firefox gives no channel to a site whose data is blocked.
    other_tabs: Option<BroadcastChannel>,
}

#[derive(Clone, Copy)]
pub struct Table {
    pub(super) contents: &'static LocalKey<Watched<Contents>>,
    /// The end of the database's name.
    pub(super) suffix: &'static str,
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.suffix == other.suffix
    }
}

impl Table {
    pub fn get(self, id: &str) -> Option<Record> {
        self.read(|contents| match contents.unsaved.get(id) {
            Some(unsaved) => unsaved.write.record().cloned(),
            None => contents.stored.get(id).filter(|record| !record.is_newer()).cloned(),
        })
    }

    /// The records whose ids start with `prefix`, in the order of their ids.
    pub fn starting(self, prefix: &str) -> Vec<(String, Record)> {
        let mut ids: Vec<String> = self.read(|contents| {
            let all = contents.stored.keys().chain(contents.unsaved.keys());
            all.filter(|id| id.starts_with(prefix)).cloned().collect()
        });
        ids.sort();
        ids.dedup();
        ids.into_iter().filter_map(|id| self.get(&id).map(|record| (id, record))).collect()
    }

    pub fn put(self, record: Record) {
        self.submit(&record.text("id").unwrap_or_default(), Write::Put(record));
    }

    /// Changes a record if it is still there.
    pub fn edit(self, id: &str, edit: impl FnOnce(Record) -> Record) {
        let Some(record) = self.get(id).map(edit) else { return };
        let is_new = self.read(|contents| !contents.stored.contains_key(id));
        self.submit(id, if is_new { Write::Put(record) } else { Write::Replace(record) });
    }

    pub fn remove(self, id: &str) {
        if self.get(id).is_some() {
            self.submit(id, Write::Delete);
        }
    }

    pub fn changes(self) -> u32 {
        self.read(|contents| contents.changes)
    }

    pub fn is_loaded(self) -> bool {
        self.read(|contents| contents.is_loaded)
    }

    /// Whether the record is new, and the browser has not yet said if it will store it.
    pub fn is_arriving(self, id: &str) -> bool {
        self.read(|contents| {
            let is_undecided = contents.unsaved.get(id).is_some_and(|it| it.refusal.is_none());
            is_undecided && !contents.stored.contains_key(id)
        })
    }

    /// Whether any change is on its way to the disk.
    pub fn is_writing(self) -> bool {
        self.read(|contents| contents.unsaved.values().any(|it| it.refusal.is_none()))
    }

    /// Why a record whose id starts with `prefix` is only in this tab.
    pub fn refusal(self, prefix: &str) -> Option<Refusal> {
        self.read(|contents| {
            contents
                .unsaved
                .iter()
                .filter(|(id, _)| id.starts_with(prefix))
                .find_map(|it| it.1.refusal)
        })
    }

    /// How many records a later release wrote.
    pub fn newer(self) -> usize {
        self.read(|contents| contents.stored.values().filter(|record| record.is_newer()).count())
    }

    /// Reads the database. If it cannot be read, the first write will say why.
    pub async fn load(self) {
        let all = self.links().database.read_all().await;
        self.change(|contents| {
            contents.is_loaded = true;
            let Ok(all) = all else { return };
            contents.stored = all.into_iter().filter_map(|it| Some((it.text("id")?, it))).collect();
        });
    }

    /// Hides every other stored record from this tab.
    pub(super) fn keep_only(self, ids: &[String]) {
        self.change(|contents| {
            contents.is_loaded = true;
            contents.stored.retain(|id, _| ids.contains(id));
        });
    }

    pub(super) fn forget_unsaved(self) {
        self.change(|contents| contents.unsaved.clear());
    }

    fn submit(self, id: &str, write: Write) {
        if self.read(|contents| contents.stored.get(id).is_some_and(Record::is_newer)) {
            return;
        }
        self.change(|contents| {
            let refusal = contents.unsaved.get(id).and_then(|earlier| earlier.refusal);
            contents.unsaved.insert(id.into(), Unsaved { write, is_due: true, refusal });
        });
        // This runs after the caller, so changes that are made together are written together.
        if !scratch::is_on() {
            spawn_local(self.write_due());
        }
    }

    async fn write_due(self) {
        let due: Vec<(String, Write)> = self.contents.with(|contents| {
            contents.change_quietly(|contents| {
                let due = contents.unsaved.iter_mut().filter_map(|(id, unsaved)| {
                    std::mem::take(&mut unsaved.is_due).then(|| (id.clone(), unsaved.write.clone()))
                });
                due.collect()
            })
        });
        if due.is_empty() {
            return;
        }
        let links = self.links();
        let together = links.database.write(&due).await;
        let mut results = Vec::new();
        for (id, write) in &due {
            results.push(match together {
                // A small record may fit where the others do not.
                Err(_) if self.is_latest(id, write) => {
                    write_alone(&links.database, id, write).await
                }
                result => result,
            });
        }
        let made_room =
            due.iter().zip(&results).any(|(it, end)| it.1 == Write::Delete && end.is_ok());
        if let Some(channel) = links.other_tabs.as_ref().filter(|_| results.contains(&Ok(()))) {
            let _ = channel.post_message(&JsValue::NULL);
        }
        self.change(|contents| {
            if results.iter().any(Result::is_err) {
                contents.retry = Some(Timeout::new(RETRY_MS, move || self.retry()));
            }
            due.into_iter()
                .zip(results)
                .for_each(|((id, write), end)| contents.note(id, write, end));
        });
        if made_room {
            self.retry();
        }
    }

    fn retry(self) {
        self.change(|contents| {
            contents.unsaved.values_mut().for_each(|it| it.is_due |= it.refusal.is_some())
        });
        spawn_local(self.write_due());
    }

    fn is_latest(self, id: &str, write: &Write) -> bool {
        self.read(|contents| contents.unsaved.get(id).is_some_and(|it| it.write == *write))
    }

    fn links(self) -> Rc<Links> {
        let link = || {
            let database = Database::new(self.suffix);
            let other_tabs =
                BroadcastChannel::new(&database.name).ok().filter(|_| !scratch::is_on());
            if let Some(channel) = &other_tabs {
                EventListener::new(channel, "message", move |_| spawn_local(self.load())).forget();
            }
            Rc::new(Links { database, other_tabs })
        };
        self.read(|contents| contents.links.get_or_init(link).clone())
    }

    fn read<R>(self, read: impl FnOnce(&Contents) -> R) -> R {
        self.contents.with(|contents| read(&contents.get()))
    }

    fn change(self, edit: impl FnOnce(&mut Contents)) {
        self.contents.with(|contents| {
            contents.change(|contents| {
                contents.changes += 1;
                edit(contents);
            })
        });
    }
}

async fn write_alone(database: &Database, id: &str, write: &Write) -> Result<(), Refusal> {
    let result = database.write(&[(id.into(), write.clone())]).await;
    let Some(record) = write.record().filter(|_| result == Err(Refusal::Blocked)) else {
        return result;
    };
    let write = match (record.clone().with_plain_bytes().await, write) {
        (Some(plain), Write::Put(_)) => Write::Put(plain),
        (Some(plain), _) => Write::Replace(plain),
        (None, _) => return result,
    };
    database.write(&[(id.into(), write)]).await
}

impl Contents {
    /// Takes in how a write ended. A later change to the same record stays unsaved.
    fn note(&mut self, id: String, write: Write, result: Result<(), Refusal>) {
        let latest = self.unsaved.get_mut(&id).filter(|unsaved| unsaved.write == write);
        match (result, latest) {
            (Err(refusal), Some(latest)) => return latest.refusal = Some(refusal),
            (Err(_), None) => return,
            (Ok(()), Some(_)) => drop(self.unsaved.remove(&id)),
            (Ok(()), None) => {}
        }
        match write {
            Write::Replace(_) if !self.stored.contains_key(&id) => {}
            Write::Put(record) | Write::Replace(record) => drop(self.stored.insert(id, record)),
            Write::Delete => drop(self.stored.remove(&id)),
        }
    }
}

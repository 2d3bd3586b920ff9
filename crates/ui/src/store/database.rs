//! One IndexedDB database, with one store of records. `docs/storage.md` has the format.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::window;
use idb::{
    DatabaseEvent, Factory, KeyPath, ObjectStore, ObjectStoreParams, Request, TransactionMode,
};
use js_sys::{Array, ArrayBuffer, Object, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DomException};

const STORE: &str = "records";
const VERSION: u8 = 1;

/// A JavaScript object with an `id` and a `version`.
#[derive(Clone, Debug, PartialEq)]
pub struct Record(Object);

impl Record {
    pub fn new(id: &str) -> Self {
        Self(Object::new()).with("id", id).with("version", VERSION)
    }

    /// A copy that has this field too.
    pub fn with(self, field: &str, value: impl Into<JsValue>) -> Self {
        let copy = Object::assign(&Object::new(), &self.0);
        let _ = Reflect::set(&copy, &field.into(), &value.into());
        Self(copy)
    }

    pub fn get(&self, field: &str) -> JsValue {
        Reflect::get(&self.0, &field.into()).unwrap_or_default()
    }

    pub fn text(&self, field: &str) -> Option<String> {
        self.get(field).as_string()
    }

    pub fn blob(&self) -> Option<Blob> {
        self.get("blob").dyn_into().ok()
    }

    /// Whether a later release wrote it.
    pub(super) fn is_newer(&self) -> bool {
        self.get("version").as_f64().is_none_or(|version| version > VERSION.into())
    }

    /// A private tab in Safari stores bytes, but refuses a blob.
    pub(super) async fn with_plain_bytes(self) -> Option<Self> {
        let bytes = JsFuture::from(self.blob()?.array_buffer()).await.ok()?;
        Some(self.with("blob", bytes))
    }

    fn read(value: JsValue) -> Self {
        let record = Self(value.unchecked_into());
        let bytes = record.get("blob").dyn_into::<ArrayBuffer>();
        match bytes.and_then(|bytes| Blob::new_with_buffer_source_sequence(&Array::of1(&bytes))) {
            Ok(blob) => record.with("blob", blob),
            Err(_) => record,
        }
    }
}

/// A change to one record.
#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    Put(Record),
    /// Does nothing if the record is gone, as when another tab has deleted it.
    Replace(Record),
    Delete,
}

impl Write {
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Put(record) | Self::Replace(record) => Some(record),
            Self::Delete => None,
        }
    }
}

/// Why the browser did not store something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Full,
    Blocked,
}

impl From<idb::Error> for Refusal {
    fn from(error: idb::Error) -> Self {
        let name = match error {
            idb::Error::DomException(error) => error.name(),
            idb::Error::UpdateFailed(error) => error.unchecked_into::<DomException>().name(),
            _ => String::new(),
        };
        if name == "QuotaExceededError" { Self::Full } else { Self::Blocked }
    }
}

pub struct Database {
    pub name: String,
    /// It stays open, so that a write starts at once, even just before a reload.
    connection: RefCell<Option<Rc<idb::Database>>>,
}

impl Database {
    /// The name has the site's path in it, so that two sites on one host keep their work apart.
    pub fn new(suffix: &str) -> Self {
        let path = window().location().pathname().unwrap_or_default();
        let folder = path.trim_end_matches(|letter| letter != '/');
        Self { name: format!("chalknet:{folder}{suffix}"), connection: RefCell::default() }
    }

    pub async fn read_all(&self) -> Result<Vec<Record>, Refusal> {
        let all = self.store(TransactionMode::ReadOnly).await?.get_all(None, None)?.await?;
        Ok(all.into_iter().map(Record::read).collect())
    }

    /// Makes the changes in one transaction.
    pub async fn write(&self, writes: &[(String, Write)]) -> Result<(), Refusal> {
        let store = self.store(TransactionMode::ReadWrite).await?;
        let mut puts = Vec::new();
        for (id, write) in writes {
            let key = || JsValue::from(id);
            match write {
                Write::Replace(_) if store.get_key(key())?.await?.is_none() => {}
                Write::Put(record) | Write::Replace(record) => {
                    puts.push(store.put(&record.0, None)?)
                }
                Write::Delete => drop(store.delete(key())?),
            }
        }
        // The library's own future stops listening at the first error, before the abort that says why.
        let (sender, mut ends) = futures_channel::mpsc::unbounded();
        let (mut transaction, aborted) = (store.transaction().commit()?, sender.clone());
        transaction.on_complete(move |_| drop(sender.unbounded_send(true)));
        transaction.on_abort(move |_| drop(aborted.unbounded_send(false)));
        match futures_util::StreamExt::next(&mut ends).await {
            // WebKit completes a committed transaction even when it has refused one of its records.
            Some(true) => match puts.iter().find_map(|put| put.error().ok().flatten()) {
                Some(error) => Err(idb::Error::DomException(error).into()),
                None => Ok(()),
            },
            _ => Err(transaction
                .error()
                .map_or(Refusal::Blocked, |error| idb::Error::DomException(error).into())),
        }
    }

    async fn store(&self, mode: TransactionMode) -> Result<ObjectStore, idb::Error> {
        let open = self.connection.borrow().clone();
        // The browser may have closed the connection since it was last used.
        if let Some(transaction) = open.and_then(|open| open.transaction(&[STORE], mode).ok()) {
            return transaction.object_store(STORE);
        }
        let connection = self.connect().await?;
        let store = connection.transaction(&[STORE], mode)?.object_store(STORE);
        if let Some(old) = self.connection.replace(Some(Rc::new(connection))) {
            old.close();
        }
        store
    }

    async fn connect(&self) -> Result<idb::Database, idb::Error> {
        // Without a version number this opens whatever is there, a later release's database too.
        let mut request = Factory::new()?.open(&self.name, None)?;
        request.on_upgrade_needed(|event| {
            let mut settings = ObjectStoreParams::new();
            settings.key_path(Some(KeyPath::new_single("id")));
            let _ = event.database().and_then(|new| new.create_object_store(STORE, settings));
        });
        let mut connection = request.await?;
        // An open connection would block a later release's upgrade in another tab.
        connection.on_version_change(|event| {
            let target = event.target().and_then(|target| idb::Database::try_from(target).ok());
            target.iter().for_each(idb::Database::close);
        });
        Ok(connection)
    }
}

//! A lesson's file, with the pictures and data that came with it.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use js_sys::Uint8Array;
use lesson::{LARGEST_FILE, path};
use runtime::files::EntryLimits;
use serde::{Deserialize, Serialize};
use ui::job::{FileJobs, Unpacked};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};
use yew::platform::pinned::oneshot;
use yew::prelude::*;

use super::load::LoadError;

/// In bytes, for a lesson with its pictures and data, once unpacked.
pub const LARGEST_LESSON: u64 = 5_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnFile {
    pub name: String,
    pub markdown: String,
    pub beside: Rc<Attachments>,
}

/// By their names, or their paths in a zip.
pub type Attachments = BTreeMap<String, Attachment>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attachment {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    #[serde(skip)]
    url: OnceCell<AttrValue>,
}

pub fn is_markdown(name: &str) -> bool {
    [".md", ".markdown", ".md.txt"].iter().any(|end| name.to_lowercase().ends_with(end))
}

impl OwnFile {
    pub async fn read(files: Vec<File>, needs_lesson: bool) -> Result<Self, LoadError> {
        let is_long = |file: &&File| is_markdown(&file.name()) && file.size() > LARGEST_FILE as f64;
        if let Some(file) = files.iter().find(is_long) {
            return Err(LoadError::TooLarge(file.name()));
        } else if files.iter().map(|file| file.size()).sum::<f64>() > LARGEST_LESSON as f64 {
            return Err(LoadError::TooMuch);
        }
        let mut entries =
            unpack(files.into_iter().map(|it| (it.name(), it.into())).collect()).await?;
        let mut own = Self::default();
        match lesson_among(&entries) {
            Ok(index) => {
                let lesson = entries.remove(index);
                own.name = path::file_name(&lesson.0.name);
                own.markdown = text_of(lesson)?;
            }
            Err(LoadError::NoLesson) if !needs_lesson => {}
            Err(error) => return Err(error),
        }
        let mut beside = Attachments::new();
        for (entry, blob) in entries {
            let attachment =
                Attachment { bytes: bytes_of(&entry.name, &blob).await?, url: OnceCell::new() };
            beside.insert(entry.name, attachment);
        }
        Ok(Self { beside: Rc::new(beside), ..own })
    }

    pub fn attachment(&self, relative: &str) -> Option<&Attachment> {
        self.beside.get(path::closest(relative, self.beside.keys().map(String::as_str))?)
    }

    /// A `data:` address, which cannot act in the name of this site as a `blob:` address could.
    pub fn url(&self, relative: &str) -> Option<AttrValue> {
        let Attachment { bytes, url } = self.attachment(relative)?;
        let is_svg = relative.to_lowercase().ends_with(".svg");
        let kind = if is_svg { "image/svg+xml" } else { "application/octet-stream" };
        let encode = || {
            let binary: String = bytes.iter().map(|&byte| char::from(byte)).collect();
            let encoded = gloo::utils::window().btoa(&binary).unwrap_or_default();
            format!("data:{kind};base64,{encoded}").into()
        };
        Some(url.get_or_init(encode).clone())
    }
}

/// A README is the lesson only if there is no other Markdown file.
fn lesson_among(entries: &[Unpacked]) -> Result<usize, LoadError> {
    let name = |index: usize| path::file_name(&entries[index].0.name);
    let mut found: Vec<usize> = (0..entries.len()).filter(|&it| is_markdown(&name(it))).collect();
    if found.len() > 1 {
        found.retain(|&it| !name(it).eq_ignore_ascii_case("readme.md"));
    }
    match found[..] {
        [] => Err(LoadError::NoLesson),
        [index] => Ok(index),
        [first, second, ..] => Err(LoadError::TwoLessons(name(first), name(second))),
    }
}

/// The files worker opens zips, and decodes text however it was saved.
pub async fn unpack(files: Vec<(String, Blob)>) -> Result<Vec<Unpacked>, LoadError> {
    let limits = EntryLimits {
        entry_bytes: LARGEST_LESSON,
        total_bytes: LARGEST_LESSON,
        text_bytes: LARGEST_FILE as u64,
        nested: false,
    };
    let entries = in_worker(|jobs, onfinish| jobs.unpack(files, limits, onfinish)).await?;
    let entries = entries.map_err(LoadError::Unreadable)?;
    let failure = entries.iter().find_map(|(entry, _)| Some((&entry.name, entry.error.as_ref()?)));
    match failure {
        Some((name, cause)) => {
            Err(LoadError::Unreadable(format!("Could not read {name}. {cause}")))
        }
        None => Ok(entries),
    }
}

/// Waits for the job that `start` starts.
pub async fn in_worker<T: 'static>(
    start: impl FnOnce(&Rc<FileJobs>, Callback<T>),
) -> Result<T, LoadError> {
    let (jobs, (sender, receiver)) = (Rc::default(), oneshot::channel());
    let sender = std::cell::Cell::new(Some(sender));
    start(&jobs, Callback::from(move |result| drop(sender.take().map(|it| it.send(result)))));
    receiver.await.map_err(|_| LoadError::Cancelled)
}

pub fn text_of((entry, blob): Unpacked) -> Result<String, LoadError> {
    match entry.text {
        Some(text) => Ok(text),
        None if blob.size() > LARGEST_FILE as f64 => Err(LoadError::TooLarge(entry.name)),
        None => Err(LoadError::NotText(entry.name)),
    }
}

pub async fn bytes_of(name: &str, blob: &Blob) -> Result<Vec<u8>, LoadError> {
    let buffer = JsFuture::from(blob.array_buffer()).await;
    let failed = |_| LoadError::Unreadable(format!("The browser could not read {name}."));
    Ok(Uint8Array::new(&buffer.map_err(failed)?).to_vec())
}

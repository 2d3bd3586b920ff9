//! A lecturer's own lesson, from files that the student chooses or drops on the page.

use std::collections::BTreeMap;
use std::rc::Rc;

use js_sys::Uint8Array;
use lesson::{LARGEST_FILE, path};
use serde::{Deserialize, Serialize};
use ui::page::{route, use_error};
use ui::store::state::{self, use_kept};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FileList, HtmlInputElement};
use yew::prelude::*;

const KEY: &str = "learn/own-file";
/// In bytes, for a lesson with its pictures and data.
const LARGEST_LESSON: f64 = 5e6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnFile {
    pub name: String,
    pub markdown: String,
    /// Its pictures and data, by file name.
    pub beside: BTreeMap<String, Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
enum OwnError {
    #[error("A lesson is a Markdown file, whose name ends in .md. Choose exactly one.")]
    NotOneLesson,
    #[error("{0} is larger than {limit} KB, the limit for a lesson.", limit = LARGEST_FILE / 1000)]
    LongText(String),
    #[error("The files are larger than {limit} MB together, which is the limit.", limit = LARGEST_LESSON / 1e6)]
    TooLarge,
    #[error("The browser could not read {0}.")]
    Unreadable(String),
}

impl OwnFile {
    /// A `data:` address, which cannot act in the name of this site as a `blob:` address could.
    pub fn url(&self, relative: &str) -> Option<String> {
        let name = path::decoded(relative.rsplit('/').next()?);
        let kind =
            if name.ends_with(".svg") { "image/svg+xml" } else { "application/octet-stream" };
        let binary: String = self.beside.get(&name)?.iter().map(|&byte| char::from(byte)).collect();
        Some(format!("data:{kind};base64,{}", gloo::utils::window().btoa(&binary).ok()?))
    }
}

/// The lesson that was opened last. It is kept, so that it is still there after a reload.
#[hook]
pub fn use_file() -> Option<Rc<OwnFile>> {
    let kept = use_kept(KEY, || None::<Rc<OwnFile>>);
    (*kept).clone()
}

/// The work on it stays, under its name.
pub fn close() {
    state::remove(KEY);
}

async fn read(files: Vec<File>) -> Result<OwnFile, OwnError> {
    let is_lesson = |file: &&File| {
        [".md", ".markdown"].iter().any(|end| file.name().to_lowercase().ends_with(end))
    };
    let [lesson] = files.iter().filter(is_lesson).collect::<Vec<_>>()[..] else {
        return Err(OwnError::NotOneLesson);
    };
    if lesson.size() > LARGEST_FILE as f64 {
        return Err(OwnError::LongText(lesson.name()));
    } else if files.iter().map(|file| file.size()).sum::<f64>() > LARGEST_LESSON {
        return Err(OwnError::TooLarge);
    }
    let mut beside = BTreeMap::new();
    for file in &files {
        let buffer = JsFuture::from(file.array_buffer()).await;
        let buffer = buffer.map_err(|_| OwnError::Unreadable(file.name()))?;
        beside.insert(file.name(), Uint8Array::new(&buffer).to_vec());
    }
    let markdown =
        String::from_utf8_lossy(&beside.remove(&lesson.name()).unwrap_or_default()).into();
    Ok(OwnFile { name: lesson.name(), markdown, beside })
}

#[component]
pub fn OwnLesson() -> Html {
    let error = use_state(|| None::<OwnError>);
    use_error(error.as_ref().map(ToString::to_string));
    let open = Callback::from(move |list: Option<FileList>| {
        let files =
            list.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect();
        let error = error.clone();
        spawn_local(async move {
            let read = read(files).await;
            error.set(read.as_ref().err().cloned());
            if let Ok(file) = read {
                state::put(KEY, &Some(file));
                route::open("learn", "");
            }
        });
    });
    let onchange =
        open.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().files());
    let ondrop = open.reform(|event: DragEvent| {
        event.prevent_default();
        event.data_transfer()?.files()
    });
    html! {
        <div class="prose learn-own" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <h1>{"Open a lesson from your lecturer"}</h1>
            <p>{"Choose the lesson’s file, or drop it here. If it came with pictures or data, choose those too."}</p>
            <input type="file" multiple=true aria-label="The lesson’s files" data-testid="lesson-file" {onchange} />
            <p class="hint">{"The files stay on this device. "}<a href="#/">{"See Chalknet’s own lessons."}</a></p>
        </div>
    }
}

//! Fetches a lesson and the glossary, and reads them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use gloo::utils::window;
use js_sys::Uint8Array;
use lesson::{Glossary, LARGEST_FILE, LabNames, Lesson, path};
use runtime::State;
use ui::course::{Lab, labs};
use ui::export;
use ui::page::status::{StatusEntry, use_status};
use ui::store::asset;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ReadableStreamDefaultReader, ReadableStreamReadResult, Response};
use yew::prelude::*;

use super::data_files;
use super::own_file::{self, LARGEST_LESSON, OwnFile};
use crate::pages::exercises::{FIRST_SEED, with_answers};

/// Where a lesson's Markdown is.
#[derive(Clone, PartialEq)]
pub enum Source {
    Lab(&'static Lab),
    /// A path on this site, relative to `index.html`.
    Site(String),
    File(Rc<OwnFile>),
    /// The text in the editor.
    Draft(Rc<OwnFile>),
}

#[derive(Clone)]
pub struct OpenLesson {
    pub source: Source,
    pub lesson: Lesson,
    pub glossary: Rc<Glossary>,
    /// Chooses the numbers of its exercises.
    pub seed: u32,
}

impl OpenLesson {
    /// The lesson as the student with this seed gets it.
    pub fn for_student(self: &Rc<Self>, seed: Option<u32>) -> Rc<Self> {
        if !self.lesson.has_exercises() {
            return self.clone();
        }
        let mut open = Self { seed: seed.unwrap_or(FIRST_SEED), ..Self::clone(self) };
        if !open.lesson.steps.iter().any(|step| step.hides_answers) {
            open.lesson = with_answers(&open.lesson, open.seed);
        }
        Rc::new(open)
    }
}

/// A lesson never changes once it is read, so comparing its text would waste time.
impl PartialEq for OpenLesson {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LoadError {
    #[error("Could not download {0}. Check the connection, then retry.")]
    Network(String),
    #[error("Could not download {0}: the server answered {1}.")]
    Status(String, u16),
    #[error("{0} is larger than {limit} KB, the limit for a lesson.", limit = LARGEST_FILE / 1000)]
    TooLarge(String),
    #[error("“{0}” is not a path on this site. Write it like week3/homework.md.")]
    Outside(String),
    #[error("A lesson’s files may have {limit} MB together, and these have more.", limit = LARGEST_LESSON / 1_000_000)]
    TooMuch,
    #[error("No lesson is among these files. A lesson is a Markdown file, whose name ends in .md.")]
    NoLesson,
    #[error("There is more than one lesson: {0} and {1}. Choose one, with its pictures and data.")]
    TwoLessons(String, String),
    #[error("{0} is not a text file, so it cannot be a lesson.")]
    NotText(String),
    /// What the file's reader said.
    #[error("{0}")]
    Unreadable(String),
    #[error("The reading was cancelled.")]
    Cancelled,
}

thread_local! {
    /// The manuals that have been fetched, by lab.
    static MANUALS: RefCell<BTreeMap<&'static str, String>> = RefCell::default();
    static GLOSSARY: RefCell<Option<Rc<Glossary>>> = RefCell::default();
}

impl Source {
    /// The key under which the student's work on it is kept.
    pub fn work_key(&self) -> String {
        match self {
            Self::Lab(lab) => super::path::work_key(lab.key),
            Self::Site(path) => format!("learn/site/{path}"),
            // Each week's file may be called homework.md, so its title counts too.
            Self::File(file) => {
                let title = file.markdown.lines().find_map(|line| line.strip_prefix("# "));
                format!("learn/file/{}/{}", file.name, title.unwrap_or_default())
            }
            Self::Draft(_) => "learn/draft".into(),
        }
    }

    pub fn own_file(&self) -> Option<&OwnFile> {
        match self {
            Self::File(file) | Self::Draft(file) => Some(file),
            Self::Lab(_) | Self::Site(_) => None,
        }
    }

    /// The address of a file that the lesson names by a relative path.
    pub fn url(&self, relative: &str) -> Option<AttrValue> {
        match self {
            Self::Lab(lab) => Some(asset(&format!("labs/{}/{relative}", lab.key)).into()),
            Self::Site(lesson) => Some(format!("./{}", path::resolve(lesson, relative)).into()),
            Self::File(file) | Self::Draft(file) => file.url(relative),
        }
    }

    /// Checking the names in goals needs the manuals of their labs, which an article can do without.
    pub async fn open(self, checks_goals: bool) -> Result<OpenLesson, LoadError> {
        let glossary = glossary();
        let mut lesson = Lesson::parse(&match &self {
            Self::Lab(lab) => fetch_text(&asset(&format!("labs/{}/lesson.md", lab.key))).await?,
            Self::Site(src) if path::is_relative(src) => fetch_own_text(src).await?,
            Self::Site(src) => return Err(LoadError::Outside(src.clone())),
            Self::File(file) | Self::Draft(file) => file.markdown.clone(),
        });
        data_files::bring(&mut lesson, &self).await;
        let mut known = Vec::new();
        for lab in labs() {
            let mut names = names(lab);
            if checks_goals && lesson.setups().any(|setup| setup.lab == lab.key) {
                names.manual = Some(manual(lab.key).await?);
            }
            known.push(names);
        }
        lesson.check_names(&known);
        let glossary = glossary.await?;
        glossary.mark_terms(&mut lesson);
        Ok(OpenLesson { source: self, lesson, glossary, seed: FIRST_SEED })
    }
}

fn glossary() -> impl Future<Output = Result<Rc<Glossary>, LoadError>> {
    let fetch = || fetch_text(&asset("static/pages/glossary.md"));
    let known = GLOSSARY.with_borrow(Clone::clone).ok_or_else(fetch);
    async move {
        let glossary = match known {
            Ok(glossary) => glossary,
            Err(text) => Rc::new(Glossary::parse(&text.await?)),
        };
        GLOSSARY.set(Some(glossary.clone()));
        Ok(glossary)
    }
}

async fn manual(lab: &'static str) -> Result<String, LoadError> {
    if let Some(manual) = MANUALS.with_borrow(|manuals| manuals.get(lab).cloned()) {
        return Ok(manual);
    }
    let manual = fetch_text(&asset(&format!("labs/{lab}/README.md"))).await?;
    MANUALS.with_borrow_mut(|manuals| manuals.insert(lab, manual.clone()));
    Ok(manual)
}

/// A lecturer's editor may not have saved it as UTF-8.
async fn fetch_own_text(url: &str) -> Result<String, LoadError> {
    let bytes = fetch_bytes(url, LARGEST_FILE as u64).await?;
    match str::from_utf8(&bytes) {
        Ok(text) if !text.contains('\0') => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        _ => {
            let name = path::file_name(url);
            let entries = own_file::unpack(vec![(name.clone(), export::blob(&bytes))]).await?;
            let whole = entries.into_iter().find(|(entry, _)| entry.name == name);
            whole.map_or(Err(LoadError::NotText(name)), own_file::text_of)
        }
    }
}

pub fn names(lab: &Lab) -> LabNames {
    LabNames {
        lab: lab.key.into(),
        keys: (lab.keys)().into_iter().map(String::from).collect(),
        challenges: lab.challenges.iter().map(|challenge| challenge.id.into()).collect(),
        manual: None,
    }
}

pub fn fetch_text(url: &str) -> impl Future<Output = Result<String, LoadError>> + use<> {
    let bytes = fetch_bytes(url, LARGEST_FILE as u64);
    async move { Ok(String::from_utf8_lossy(&bytes.await?).into_owned()) }
}

/// The request starts at once, so that several can run side by side. It stops past `most` bytes.
pub fn fetch_bytes(
    url: &str,
    most: u64,
) -> impl Future<Output = Result<Vec<u8>, LoadError>> + use<> {
    let (request, name) = (JsFuture::from(window().fetch_with_str(url)), path::file_name(url));
    async move {
        let failed = |_| LoadError::Network(name.clone());
        let response: Response = request.await.map_err(failed)?.unchecked_into();
        let Some(body) = response.body().filter(|_| response.ok()) else {
            return Err(LoadError::Status(name, response.status()));
        };
        let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
        let mut bytes = Vec::new();
        while stated_length(&response).unwrap_or(0).max(bytes.len() as u64) <= most {
            let part = JsFuture::from(reader.read()).await.map_err(failed)?;
            let part: ReadableStreamReadResult = part.unchecked_into();
            if part.get_done() == Some(true) {
                return Ok(bytes);
            }
            bytes.extend(Uint8Array::new(&part.get_value()).to_vec());
        }
        let _ = reader.cancel();
        Err(if most == LARGEST_LESSON { LoadError::TooMuch } else { LoadError::TooLarge(name) })
    }
}

fn stated_length(response: &Response) -> Option<u64> {
    response.headers().get("content-length").ok()??.parse().ok()
}

/// What `load` gives for `key`. The page's status shows the wait, and any error with a Retry.
#[hook]
pub fn use_loading<K, T, L, F>(key: K, load: L) -> Option<Rc<T>>
where
    K: Clone + PartialEq + 'static,
    T: 'static,
    L: FnOnce(K) -> F + 'static,
    F: Future<Output = Result<T, LoadError>> + 'static,
{
    let (loaded, tries) =
        (use_state(|| None::<((K, u32), Result<Rc<T>, LoadError>)>), use_state(|| 0));
    let wanted = (key, *tries);
    use_effect_with(wanted.clone(), {
        let loaded = loaded.setter();
        move |wanted| {
            let (wanted, is_wanted) = (wanted.clone(), Rc::new(Cell::new(true)));
            let still_wanted = is_wanted.clone();
            spawn_local(async move {
                let result = load(wanted.0.clone()).await.map(Rc::new);
                if still_wanted.get() {
                    loaded.set(Some((wanted, result)));
                }
            });
            move || is_wanted.set(false)
        }
    });
    let retry = use_callback(*tries, move |(), count| tries.set(count + 1));
    let result = loaded.as_ref().filter(|(of, _)| *of == wanted).map(|(_, result)| result.clone());
    let error = result.as_ref().and_then(|result| result.as_ref().err()).map(ToString::to_string);
    use_status(StatusEntry {
        state: if result.is_none() { State::Loading } else { State::Ready },
        retry: error.is_some().then_some(retry),
        error,
        ..StatusEntry::default()
    });
    result.and_then(Result::ok)
}

//! Fetches a lesson and the glossary, and reads them.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::window;
use lesson::{Glossary, LARGEST_FILE, LabNames, Lesson, path};
use runtime::State;
use ui::course::{Lab, labs};
use ui::page::status::{StatusEntry, use_status};
use ui::store::asset;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;
use yew::prelude::*;

use super::own::OwnFile;

/// Where a lesson's Markdown is.
#[derive(Clone, PartialEq)]
pub enum Source {
    Lab(&'static Lab),
    /// A path on this site, relative to `index.html`.
    Site(String),
    File(Rc<OwnFile>),
}

pub struct OpenLesson {
    pub source: Source,
    pub lesson: Lesson,
    pub glossary: Glossary,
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
}

impl Source {
    /// The key under which the student's work on it is kept.
    pub fn work_key(&self) -> String {
        match self {
            Self::Lab(lab) => super::path::work_key(lab.key),
            Self::Site(path) => format!("learn/site/{path}"),
            Self::File(file) => format!("learn/file/{}", file.name),
        }
    }

    /// The address of a file that the lesson names by a relative path.
    pub fn url(&self, relative: &str) -> Option<String> {
        match self {
            Self::Lab(lab) => Some(asset(&format!("labs/{}/{relative}", lab.key))),
            Self::Site(lesson) => Some(format!("./{}", path::resolve(lesson, relative))),
            Self::File(file) => file.url(relative),
        }
    }

    /// Checking the names in goals needs the manuals of their labs, which an article can do without.
    pub async fn open(self, checks_goals: bool) -> Result<OpenLesson, LoadError> {
        let glossary = fetch_text(&asset("static/pages/glossary.md"));
        let mut lesson = Lesson::parse(&match &self {
            Self::Lab(lab) => fetch_text(&asset(&format!("labs/{}/lesson.md", lab.key))).await?,
            Self::Site(src) if path::is_relative(src) => fetch_text(src).await?,
            Self::Site(src) => return Err(LoadError::Outside(src.clone())),
            Self::File(file) => file.markdown.clone(),
        });
        let mut known = Vec::new();
        for lab in labs() {
            let mut names = names(lab);
            if checks_goals && lesson.setups().any(|setup| setup.lab == lab.key) {
                let manual = asset(&format!("labs/{}/README.md", lab.key));
                names.manual = Some(fetch_text(&manual).await?);
            }
            known.push(names);
        }
        lesson.check_names(&known);
        let glossary = Glossary::parse(&glossary.await?);
        glossary.mark_terms(&mut lesson);
        Ok(OpenLesson { source: self, lesson, glossary })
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

/// The request starts at once, so that several can run side by side.
pub fn fetch_text(url: &str) -> impl Future<Output = Result<String, LoadError>> + use<> {
    let request = JsFuture::from(window().fetch_with_str(url));
    let name = url.rsplit('/').next().unwrap_or_default().to_owned();
    async move {
        let failed = |_| LoadError::Network(name.clone());
        let response: Response = request.await.map_err(failed)?.unchecked_into();
        if !response.ok() {
            return Err(LoadError::Status(name, response.status()));
        }
        if stated_length(&response).is_some_and(|length| length > LARGEST_FILE) {
            return Err(LoadError::TooLarge(name));
        }
        let text = JsFuture::from(response.text().map_err(failed)?).await.map_err(failed)?;
        Ok(text.as_string().unwrap_or_default())
    }
}

fn stated_length(response: &Response) -> Option<usize> {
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

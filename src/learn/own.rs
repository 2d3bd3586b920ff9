//! A lecturer's own lesson, from files that are chosen or dropped on the page.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use ui::page::{route, use_error};
use ui::store::state::{self, use_kept};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, File, FileList, HtmlElement, HtmlInputElement};
use yew::prelude::*;

pub use super::own_file::OwnFile;
use super::own_file::{LARGEST_LESSON, is_markdown};

const KEY: &str = "learn/own-file";

/// The lesson that was opened last. It is kept, so that it is still there after a reload.
#[hook]
pub fn use_file() -> Option<Rc<OwnFile>> {
    let kept = use_kept(KEY, || None::<Rc<OwnFile>>);
    (*kept).clone()
}

fn play(file: Rc<OwnFile>) {
    state::put(KEY, &Some(file));
    route::open("learn", "");
}

/// Opens the file picker of the [`LessonFiles`] on the page.
pub fn choose() {
    if let Ok(Some(input)) = document().query_selector("[data-testid=lesson-file]") {
        input.unchecked_ref::<HtmlElement>().click();
    }
}

#[derive(Properties, PartialEq)]
pub struct LessonFilesProps {
    /// Without it, the lesson opens in Learn.
    #[prop_or(Callback::from(play))]
    pub onopen: Callback<Rc<OwnFile>>,
    /// Whether it also takes a lesson that is dropped anywhere on the page.
    #[prop_or_default]
    pub takes_drops: bool,
    #[prop_or_default]
    pub hidden: bool,
    /// Whether pictures and data may come without a lesson, whose name is then empty.
    #[prop_or_default]
    pub takes_loose_files: bool,
}

/// The input for a lesson: one Markdown file, with its pictures and data or as a zip.
#[component]
pub fn LessonFiles(props: &LessonFilesProps) -> Html {
    let error = use_state_eq(|| None);
    use_error((*error).clone());
    let wanted = (props.onopen.clone(), props.takes_loose_files);
    let open = use_callback(wanted, move |files: Vec<File>, (onopen, takes_loose_files)| {
        let (error, onopen, needs_lesson) = (error.setter(), onopen.clone(), !takes_loose_files);
        spawn_local(async move {
            if !files.is_empty() {
                let read = OwnFile::read(files, needs_lesson).await;
                error.set(read.as_ref().err().map(ToString::to_string));
                read.into_iter().for_each(|file| onopen.emit(Rc::new(file)));
            }
        });
    });
    use_effect_with((props.takes_drops, open.clone()), |(takes_drops, open)| {
        let listeners = takes_drops.then(|| ["dragover", "drop"].map(|kind| on_drag(kind, open)));
        move || drop(listeners)
    });
    let onchange = open.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = listed(input.files());
        // Otherwise choosing the same file again, once it is mended, would be no change.
        input.set_value("");
        files
    });
    html! {
        <input type="file" multiple=true hidden={props.hidden} aria-label="The lesson’s files"
            data-testid="lesson-file" {onchange} />
    }
}

fn listed(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect()
}

/// It hears a drop before a lab does, and leaves to the lab what is no lesson.
fn on_drag(kind: &'static str, open: &Callback<Vec<File>>) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let open = open.clone();
    EventListener::new_with_options(&document(), kind, options, move |event| {
        let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
        let Some(transfer) = transfer.filter(|it| it.types().includes(&"Files".into(), 0)) else {
            return;
        };
        let is_in = |part| {
            event.target_dyn_into::<Element>().and_then(|it| it.closest(part).ok()?).is_some()
        };
        let files = listed(transfer.files());
        let is_lesson = |file: &File| is_markdown(&file.name()) || file.name().ends_with(".zip");
        let is_for_lab = is_in(".file-drop")
            || (kind == "drop"
                && is_in(".learn-lab:has(.file-drop)")
                && !files.iter().any(is_lesson));
        if !is_for_lab {
            event.prevent_default();
            open.emit(if kind == "drop" { files } else { Vec::new() });
        }
    })
}

#[component]
pub fn OwnLesson() -> Html {
    let limit = format!(
        "Together they may have {} MB. They stay on this device. ",
        LARGEST_LESSON / 1_000_000
    );
    html! {
        <div class="prose learn-own">
            <h1>{"Open a lesson from your lecturer"}</h1>
            <p>
                {"Choose the lesson’s file or zip, or drop it here. "}
                {"If it came with pictures or data, choose those too."}
            </p>
            <LessonFiles takes_drops=true />
            <p class="hint">{limit}<a href={route::href("", "")}>{"See Chalknet’s own lessons."}</a></p>
        </div>
    }
}

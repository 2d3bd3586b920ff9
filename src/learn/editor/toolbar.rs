//! Where the editor's text comes from, and where it goes.

use lesson::{Lesson, handout};
use ui::course::labs;
use ui::export;
use ui::page::status;
use ui::store::asset;
use ui::widgets::{Dropdown, Icon};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::draft;
use crate::learn::load::fetch_text;
use crate::learn::own::{self, LessonFiles};
use crate::learn::own_file::OwnFile;

const EARLIER: &str = "earlier";
/// Each is a file in `static/`.
const HOMEWORK: [(&str, &str); 2] = [
    ("homework/networks", "Example homework: neural networks"),
    ("homework/words", "Example homework: word vectors"),
];

#[derive(Properties, PartialEq)]
pub struct ToolbarProps {
    pub draft: OwnFile,
}

#[component]
pub fn Toolbar(ToolbarProps { draft }: &ToolbarProps) -> Html {
    let onopen = use_callback((), |file, ()| draft::take(file));
    let mut options = vec![(String::new(), "Choose a lesson".to_owned())];
    options
        .extend(draft::earlier().map(|_| (EARLIER.into(), "The text that you had before".into())));
    options.extend(HOMEWORK.map(|(key, title)| (key.into(), title.into())));
    options.extend(labs().iter().map(|lab| (lab.key.into(), lab.title.into())));
    let saver = |ending: &'static str, write: fn(&str) -> String| {
        let text = draft.markdown.clone();
        move |_| {
            let name = export::file_name(&format!("{} {ending}", Lesson::parse(&text).title), "md");
            export::save(&name, write(&text).as_bytes());
        }
    };
    html! {
        <>
            <div class="row">
                <Dropdown name="start-from" label="Start from" {options} value="" onchange={start_from} />
                <button onclick={|_| own::choose()}>{Icon::Load}{"Open a lesson, pictures or data"}</button>
                <LessonFiles {onopen} hidden=true takes_drops=true takes_loose_files=true />
            </div>
            <div class="row">
                <button data-testid="save-lesson" onclick={saver("with answers", str::to_owned)}>
                    {Icon::Save}{"Save your copy"}
                </button>
                <button data-testid="save-students" title="Without answers, feedback and solutions"
                    onclick={saver("", handout)}>{Icon::Save}{"Save the students’ copy"}</button>
            </div>
            if !draft.beside.is_empty() {
                <div class="chips">{for draft.beside.keys().map(|name| file_chip(name))}</div>
                <p class="hint">{"Give the students these files too, with their copy of the lesson."}</p>
            }
        </>
    }
}

fn file_chip(name: &str) -> Html {
    let removed = name.to_owned();
    html! {
        <button class="chip" data-testid="lesson-attachment" aria-label={format!("Remove {name}")}
            onclick={move |_| draft::remove_file(&removed)}>{name}{Icon::Close}</button>
    }
}

fn start_from(key: String) {
    match key.as_str() {
        "" => {}
        EARLIER => draft::earlier().iter().for_each(|text| draft::start_from(text)),
        _ => spawn_local(async move {
            let is_homework = HOMEWORK.iter().any(|(homework, _)| *homework == key);
            let path = if is_homework {
                format!("static/{key}.md")
            } else {
                format!("labs/{key}/lesson.md")
            };
            match fetch_text(&asset(&path)).await {
                Ok(text) => draft::start_from(&text),
                Err(error) => status::flash(Some(error.to_string())),
            }
        }),
    }
}
